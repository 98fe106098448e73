import { Client, CloseCode, type Room } from '@colyseus/sdk';
import type { SeatAnswer } from '../matchmaking';
import { PROTOCOL_VERSION, type SeatRefusal, type SeatRequest } from '../protocol';

export type Seating = { ok: true; room: Room } | { ok: false; reason: SeatRefusal | 'unreachable' };

const PATIENCE_MS = 20_000;

/** Asks `server` for a seat, and opens a socket to the process that has the room. */
export async function takeSeat(server: string, request: SeatRequest): Promise<Seating> {
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    // Sent as plain text, which spares a browser the preflight request.
    const body = JSON.stringify({ ...request, version: PROTOCOL_VERSION });
    const response = await fetch(`${server}/seat`, { method: 'POST', body, signal });
    const answer: SeatAnswer = await response.json();
    if (!answer.ok) return { ok: false, reason: answer.reason ?? 'unreachable' };

    const reconnectionToken = request.kind === 'return' ? request.token : undefined;
    const opening = new Client(server).consumeSeatReservation({
      ...answer.reservation,
      reconnectionToken,
    });
    const room = await new Promise<Room>((resolve, reject) => {
      signal.addEventListener('abort', reject);
      opening.then((opened) => {
        // The SDK would reconnect with no notion of a silent socket, or of a seat that has expired.
        opened.reconnection.enabled = false;
        if (signal.aborted) hangUp(opened, CloseCode.CONSENTED);
        resolve(opened);
      }, reject);
    });
    return { ok: true, room };
  } catch {
    return { ok: false, reason: 'unreachable' };
  }
}

export function hangUp(room: Room, code: number): void {
  room.removeAllListeners();
  // The SDK warns of any message that nothing listens for.
  room.onMessage('*', () => {});
  if (room.connection.isOpen) room.connection.close(code);
}
