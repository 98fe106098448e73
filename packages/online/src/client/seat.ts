import { Client, CloseCode, type Room } from '@colyseus/sdk';
import { REQUEST_VERSION, type SeatAnswer, type SeatRequest } from '../protocol';
import type { SeatRefusal } from '../reasons';

/** A server, and what its `authorize` is shown. */
export interface Destination {
  readonly server: string;
  readonly token: string | undefined;
}

export type Seating =
  { ok: true; room: Room; modes: readonly string[] } | { ok: false; reason: SeatRefusal };

const TIMEOUT_MS = 20_000;

/** It gives its room before the socket opens, so that one which never does can be closed. */
class SeatClient extends Client {
  room: Room | undefined;

  protected override createRoom<T>(name: string): Room<unknown, T> {
    this.room = super.createRoom(name);
    // The SDK would reconnect with no notion of a silent socket, or of a seat's secret.
    this.room.reconnection.enabled = false;
    return this.room;
  }
}

/** Asks for a seat, and opens a socket to the process that has the room. */
export async function takeSeat(
  { server, token }: Destination,
  request: SeatRequest,
  cancel: AbortSignal,
): Promise<Seating> {
  const attempt = new AbortController();
  const giveUp = (): void => attempt.abort();
  const timer = setTimeout(giveUp, TIMEOUT_MS);
  cancel.addEventListener('abort', giveUp);
  const client = new SeatClient(server);
  try {
    const response = await fetch(`${server}/seat`, {
      method: 'POST',
      // Sent as plain text, which spares a browser the preflight request.
      body: JSON.stringify({ ...request, version: REQUEST_VERSION }),
      headers: token === undefined ? {} : { authorization: `Bearer ${encodeURIComponent(token)}` },
      signal: attempt.signal,
    });
    const answer: SeatAnswer = await response.json();
    if (!answer.ok) return { ok: false, reason: answer.reason ?? 'unreachable' };
    attempt.signal.throwIfAborted();
    const room = await new Promise<Room>((resolve, reject) => {
      attempt.signal.addEventListener('abort', reject);
      client.consumeSeatReservation(answer.reservation).then(resolve, reject);
    });
    return { ok: true, room, modes: answer.modes };
  } catch {
    if (client.room) closeSocket(client.room, cancel.aborted ? 'leave' : 'keep');
    return { ok: false, reason: 'unreachable' };
  } finally {
    clearTimeout(timer);
    cancel.removeEventListener('abort', giveUp);
  }
}

/** The close code tells the server whether to free the seat or to keep it. */
export function closeSocket(room: Room, seat: 'leave' | 'keep'): void {
  room.removeAllListeners();
  // The SDK warns of any message that nothing listens for.
  room.onMessage('*', () => {});
  room.connection.close(seat === 'leave' ? CloseCode.CONSENTED : CloseCode.MAY_TRY_RECONNECT);
}
