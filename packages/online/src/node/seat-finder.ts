// Finds the room for a request, in any process that shares this one's Redis. Colyseus reserves a
// connection to it, and the room itself then gives the seat.
import { matchMaker } from '@colyseus/core';
import type { Reservation, SeatRequest } from '../protocol';
import type { SeatRefusal } from '../reasons';
import type { GameRoom } from './room/room';
import { roomTypeOf, type ServerState } from './server-state';

type SeatResult = { ok: true; reservation: Reservation } | { ok: false; reason: SeatRefusal };

/** `owner` is the network that the request came from. */
export type SeatFinder = (request: SeatRequest, owner: string) => Promise<SeatResult>;

/** What a new room is made with. */
export interface NewRoom {
  /** Set for a private room. */
  owner: string | null;
  /** The processes that have been asked to make it. */
  asked: string[];
}

/** Long enough to find that another process has died, and to try again without it. */
const TIMEOUT_MS = 12_000;
/** Other processes may fill the room that a quick match found, but hardly this often. */
const QUICK_MATCH_TRIES = 8;

export function createSeatFinder(server: ServerState): SeatFinder {
  /** Quick matches of one mode take turns, or a crowd would all be sent to the same last seat. */
  const queues = new Map<string, Promise<unknown>>();

  return (request, owner) => {
    if (request.kind === 'join') {
      return withTimeout(() => joinById(request.room, roomTypeOf(server, request.game), request));
    }
    const type = roomTypeOf(server, request.game, request.mode);
    if (request.kind === 'private') {
      return withTimeout(async () =>
        admit(await reserveAnywhere(matchMaker.create, type, owner), request),
      );
    }
    if (request.watch) return withTimeout(() => watchQuickMatch(type, request));
    const turn = queues.get(type);
    const answer = withTimeout(async () => {
      await turn;
      return joinQuickMatch(type, request);
    });
    queues.set(type, answer);
    return answer;
  };
}

/** Colyseus asks this where to make a room: in the process with the fewest that has not refused. */
export async function chooseProcess(_type: string, { asked }: NewRoom): Promise<string> {
  const own = { processId: matchMaker.processId, roomCount: matchMaker.stats.local.roomCount };
  const [chosen] = [own, ...(await matchMaker.stats.fetchAll())]
    .filter(({ processId }) => !asked.includes(processId))
    .sort((a, b) => a.roomCount - b.roomCount);
  if (!chosen) throw new Error('server-full');
  asked.push(chosen.processId);
  return chosen.processId;
}

async function joinById(roomId: string, types: string, request: SeatRequest): Promise<SeatResult> {
  const room = await matchMaker.getRoomById(roomId);
  if (!room?.name.startsWith(types)) return { ok: false, reason: 'no-such-room' };
  return admit(await matchMaker.reserveSeatFor(room, {}), request);
}

async function watchQuickMatch(type: string, request: SeatRequest): Promise<SeatResult> {
  const [room] = await matchMaker.query({ name: type, private: false }, { clients: -1 });
  return room ? joinById(room.roomId, type, request) : { ok: false, reason: 'no-such-room' };
}

async function joinQuickMatch(type: string, request: SeatRequest): Promise<SeatResult> {
  for (let tries = 0; tries < QUICK_MATCH_TRIES; tries++) {
    const answer = await admit(await reserveAnywhere(matchMaker.joinOrCreate, type, null), request);
    if (answer.ok) return answer;
  }
  return { ok: false, reason: 'unavailable' };
}

/** Asks one process after another, for as long as each is full or does not host the game. */
async function reserveAnywhere(
  reserve: (type: string, room: NewRoom) => Promise<Reservation>,
  type: string,
  owner: string | null,
): Promise<Reservation> {
  const asked: string[] = [];
  for (;;) {
    const before = asked.length;
    try {
      return await reserve(type, { owner, asked });
    } catch (error) {
      const isRefusal = /^server-full$|not defined$|shutting down$/.test((error as Error).message);
      if (!isRefusal || asked.length === before) throw error;
    }
  }
}

async function admit(reservation: Reservation, request: SeatRequest): Promise<SeatResult> {
  const { roomId, sessionId } = reservation;
  const refusal = await matchMaker.remoteRoomCall<GameRoom, 'admit'>(roomId, 'admit', [
    sessionId,
    request,
  ]);
  return refusal ? { ok: false, reason: refusal } : { ok: true, reservation };
}

async function withTimeout(find: () => Promise<SeatResult>): Promise<SeatResult> {
  let timer: NodeJS.Timeout | undefined;
  const overdue = new Promise<never>((_, reject) => {
    timer = setTimeout(reject, TIMEOUT_MS, new Error('it took too long')).unref();
  });
  try {
    return await Promise.race([find(), overdue]);
  } catch (error) {
    return { ok: false, reason: explain(error as Error) };
  } finally {
    clearTimeout(timer);
  }
}

/** An error from another process keeps only its message. */
function explain({ message }: Error): SeatRefusal {
  if (message === 'server-full' || message === 'too-many-requests') return message;
  if (/is not available\.$|is already full\.$|^remote room .* timed out/.test(message)) {
    return 'no-such-room';
  }
  console.error(`Matchmaking failed: ${message}`);
  return 'unavailable';
}
