// A connection to one room that mends itself.
import type { Room } from '@colyseus/sdk';
import { RETURN_SECONDS, type SeatRequest } from '../protocol';
import { CLOSE_CODES, type CloseReason, type EndReason } from '../reasons';
import { type Destination, hangUp, takeSeat } from './seat';

export interface Line {
  send(type: number, bytes?: Uint8Array): void;
  close(reason: EndReason): void;
}

export interface LineListener {
  /** Comes first, and again after each reconnection. */
  opened(roomId: string): void;
  received(type: number, bytes: Uint8Array): void;
  dropped(): void;
  closed(reason: EndReason): void;
}

/** The server sends at least once a second, so this much silence is a dead connection. */
const SILENT_SECONDS = 5;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** Those that are worth another try. */
export const PASSING_TROUBLES: EndReason[] = ['unreachable', 'unavailable', 'too-many-requests'];

/** Asks for each of `wishes` in turn, for as long as the room that is wished for has gone or is full. */
export function openLine(to: Destination, wishes: SeatRequest[], listener: LineListener): Line {
  const lifetime = new AbortController();
  let room: Room | null = null;
  // Beats are counted in place of time, so that a page that was frozen does not blame the server.
  let silentBeats = 0;
  let watchdog: ReturnType<typeof setInterval> | undefined;

  async function join(): Promise<void> {
    let trouble: EndReason | null = null;
    for (const wish of wishes) {
      trouble = await connect(wish);
      if (trouble !== 'no-such-room' && trouble !== 'room-full') break;
    }
    if (trouble) close(trouble);
  }

  /** Returns why not, if it could not connect. */
  async function connect(request: SeatRequest): Promise<EndReason | null> {
    if (lifetime.signal.aborted) return null;
    const seating = await takeSeat(to, request, lifetime.signal);
    if (!seating.ok) return seating.reason;
    if (lifetime.signal.aborted) hangUp(seating.room, true);
    else adopt(seating.room, request);
    return null;
  }

  function adopt(opened: Room, { game, name, secret, watch }: SeatRequest): void {
    const comeBack = (): void => {
      if (room !== opened) return;
      void reconnect({ kind: 'join', room: opened.roomId, game, name, secret, watch });
    };
    room = opened;
    silentBeats = 0;
    watchdog = setInterval(() => ++silentBeats > SILENT_SECONDS && comeBack(), 1000);
    opened.onMessage('*', (type, bytes: Uint8Array) => {
      silentBeats = 0;
      listener.received(Number(type), bytes);
    });
    opened.onLeave((code) => {
      const reasons = Object.keys(CLOSE_CODES) as CloseReason[];
      const reason = reasons.find((each) => CLOSE_CODES[each] === code);
      if (reason) close(reason);
      else comeBack();
    });
    listener.opened(opened.roomId);
  }

  async function reconnect(request: SeatRequest): Promise<void> {
    letGo(false);
    listener.dropped();
    const deadline = performance.now() + RETURN_SECONDS * 1000;
    for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
      const trouble = await connect(request);
      if (!trouble) return;
      if (!PASSING_TROUBLES.includes(trouble) || performance.now() > deadline)
        return close(trouble);
      await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random())));
    }
  }

  function letGo(isLeaving: boolean): void {
    clearInterval(watchdog);
    const last = room;
    room = null;
    if (last) hangUp(last, isLeaving);
  }

  function close(reason: EndReason): void {
    if (lifetime.signal.aborted) return;
    lifetime.abort();
    letGo(true);
    listener.closed(reason);
  }

  void join();
  return {
    send(type, bytes = new Uint8Array()) {
      if (room?.connection.isOpen) room.sendBytes(type, bytes);
    },
    close,
  };
}
