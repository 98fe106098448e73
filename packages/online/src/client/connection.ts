// A connection to one room that mends itself.
import type { Room } from '@colyseus/sdk';
import { RETURN_SECONDS, type SeatRequest } from '../protocol';
import { CLOSE_CODES, type CloseReason, type EndReason } from '../reasons';
import { closeSocket, type Destination, takeSeat } from './seat';

export interface Connection {
  readonly destination: Destination;
  readonly listener: ConnectionListener;
  /** Aborted once it is closed for good. */
  readonly lifetime: AbortController;
  /** `null` while there is no socket. */
  room: Room | null;
  /** Those that the server hosts the game in. */
  modes: readonly string[];
  watchdog?: ReturnType<typeof setInterval>;
}

export interface ConnectionListener {
  received(type: number, bytes: Uint8Array): void;
  dropped(): void;
  closed(reason: EndReason): void;
}

/** The server sends at least once a second, so this much silence is a dead connection. */
const SILENT_SECONDS = 5;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;

/** Makes each request in turn, for as long as the room that it asks for has gone or is full. */
export function openConnection(
  destination: Destination,
  requests: SeatRequest[],
  listener: ConnectionListener,
): Connection {
  const connection: Connection = {
    destination,
    listener,
    lifetime: new AbortController(),
    room: null,
    modes: [],
  };
  void connectToAny(connection, requests);
  return connection;
}

export function send({ room }: Connection, type: number, bytes: Uint8Array): void {
  if (room?.connection.isOpen) room.sendBytes(type, bytes);
}

export function close(connection: Connection, reason: EndReason): void {
  if (connection.lifetime.signal.aborted) return;
  connection.lifetime.abort();
  detach(connection, 'leave');
  connection.listener.closed(reason);
}

export function isWorthRetrying(reason: EndReason): boolean {
  return reason === 'unreachable' || reason === 'unavailable' || reason === 'too-many-requests';
}

async function connectToAny(connection: Connection, requests: SeatRequest[]): Promise<void> {
  let failure: EndReason | null = null;
  for (const request of requests) {
    failure = await connect(connection, request);
    if (failure !== 'no-such-room' && failure !== 'room-full') break;
  }
  if (failure) close(connection, failure);
}

/** Returns why not, if it could not connect. */
async function connect(connection: Connection, request: SeatRequest): Promise<EndReason | null> {
  const { signal } = connection.lifetime;
  if (signal.aborted) return null;
  const seating = await takeSeat(connection.destination, request, signal);
  if (!seating.ok) return seating.reason;
  connection.modes = seating.modes;
  if (signal.aborted) closeSocket(seating.room, 'leave');
  else attach(connection, seating.room, request);
  return null;
}

function attach(connection: Connection, room: Room, request: SeatRequest): void {
  const { game, name, secret, watch } = request;
  const recover = (): void => {
    if (connection.room !== room) return;
    void reconnect(connection, { kind: 'join', room: room.roomId, game, name, secret, watch });
  };
  // Beats are counted in place of time, so that a page that was frozen does not blame the server.
  let silentBeats = 0;
  connection.room = room;
  connection.watchdog = setInterval(() => {
    if (++silentBeats > SILENT_SECONDS) recover();
  }, 1000);
  room.onMessage('*', (type, bytes: Uint8Array) => {
    silentBeats = 0;
    connection.listener.received(Number(type), bytes);
  });
  room.onLeave((code) => {
    const reasons = Object.keys(CLOSE_CODES) as CloseReason[];
    const reason = reasons.find((each) => CLOSE_CODES[each] === code);
    if (reason) close(connection, reason);
    else recover();
  });
}

async function reconnect(connection: Connection, request: SeatRequest): Promise<void> {
  detach(connection, 'keep');
  connection.listener.dropped();
  const deadline = performance.now() + RETURN_SECONDS * 1000;
  for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
    const failure = await connect(connection, request);
    if (!failure) return;
    if (!isWorthRetrying(failure) || performance.now() > deadline) {
      return close(connection, failure);
    }
    await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random())));
  }
}

function detach(connection: Connection, seat: 'leave' | 'keep'): void {
  const { room, watchdog } = connection;
  clearInterval(watchdog);
  connection.room = null;
  if (room) closeSocket(room, seat);
}
