import { ErrorCode, matchMaker } from '@colyseus/core';
import type { SeatRefusal, SeatRequest } from './protocol';

export type SeatAnswer =
  { ok: true; reservation: matchMaker.ISeatReservation } | { ok: false; reason: SeatRefusal };

/** Long enough to find that another process has died, and to try again without it. */
const PATIENCE_MS = 12_000;

/** Reserves a seat in any process that shares this one's Redis. */
export async function findSeat(request: SeatRequest): Promise<SeatAnswer> {
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, PATIENCE_MS, new Error('it took too long'));
  });
  try {
    return { ok: true, reservation: await Promise.race([reserve(request), overdue]) };
  } catch (error) {
    return { ok: false, reason: explain(error as Error) };
  } finally {
    clearTimeout(timer);
  }
}

async function reserve(request: SeatRequest): Promise<matchMaker.ISeatReservation> {
  if (request.kind === 'return') {
    return matchMaker.reconnect(request.room, { reconnectionToken: request.token });
  }
  const { name } = request;
  if (request.kind === 'join') return matchMaker.joinById(request.room, { name });
  return request.kind === 'private'
    ? matchMaker.create(request.mode, { name, isPrivate: true })
    : matchMaker.joinOrCreate(request.mode, { name, isPrivate: false });
}

/** An error from another process keeps only its message. */
function explain({ message, code }: Error & { code?: number }): SeatRefusal {
  if (message === 'server-full') return message;
  if (/is locked$|already full\.$/.test(message)) return 'room-full';
  const isGone =
    code === ErrorCode.MATCHMAKE_INVALID_ROOM_ID || code === ErrorCode.MATCHMAKE_EXPIRED;
  if (isGone || /is not available\.$|^remote room .* timed out/.test(message))
    return 'no-such-room';
  console.error(`Matchmaking failed: ${message}`);
  return 'unavailable';
}
