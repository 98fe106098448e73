// A connection to one room that mends itself.
import { CloseCode, type Room } from '@colyseus/sdk';
import {
  CLOSE_CODES,
  type CloseReason,
  RECONNECT_SECONDS,
  type SeatRefusal,
  type SeatRequest,
} from '../protocol';
import { hangUp, takeSeat } from './seat';

export type Wish = Exclude<SeatRequest, { kind: 'return' }>;

/** Why there is no connection. */
export type Trouble = SeatRefusal | CloseReason | 'unreachable' | 'left';

export interface Line {
  send(type: number, bytes: Uint8Array): void;
  close(reason: Trouble): void;
}

export interface LineListener {
  /** Comes first, and again after each reconnection. */
  opened(roomId: string): void;
  received(type: number, bytes: Uint8Array): void;
  dropped(): void;
  closed(reason: Trouble): void;
}

/** The server sends 30 messages a second, so this much silence is a dead connection. */
const SILENT_SECONDS = 5;
const RETRY_MS = 1500;
const WORTH_RETRYING: Trouble[] = ['unreachable', 'unavailable', 'too-many-requests'];

export function openLine(server: string, wish: Wish, listener: LineListener): Line {
  let room: Room | null = null;
  let isClosed = false;
  // Beats are counted in place of time, so that a page that was frozen does not blame the server.
  let silentBeats = 0;
  const watchdog = setInterval(() => {
    if (room && ++silentBeats > SILENT_SECONDS) void reconnect(room);
  }, 1000);

  /** Returns why not, if it could not connect. */
  async function connect(request: SeatRequest): Promise<Trouble | null> {
    const seating = await takeSeat(server, request);
    if (!seating.ok) return seating.reason;
    if (isClosed) hangUp(seating.room, CloseCode.CONSENTED);
    else adopt(seating.room);
    return null;
  }

  function adopt(opened: Room): void {
    room = opened;
    silentBeats = 0;
    opened.onMessage('*', (type, bytes: Uint8Array) => {
      silentBeats = 0;
      listener.received(Number(type), bytes);
    });
    opened.onLeave((code) => {
      const reasons = Object.keys(CLOSE_CODES) as CloseReason[];
      const reason = reasons.find((each) => CLOSE_CODES[each] === code);
      if (reason) close(reason);
      else void reconnect(opened);
    });
    listener.opened(opened.roomId);
  }

  async function reconnect(lost: Room): Promise<void> {
    if (room !== lost) return;
    room = null;
    hangUp(lost, CloseCode.MAY_TRY_RECONNECT);
    listener.dropped();
    const [roomId, token] = lost.reconnectionToken.split(':');
    const deadline = performance.now() + 2 * RECONNECT_SECONDS * 1000;
    while (!isClosed) {
      let trouble = await connect({ kind: 'return', room: roomId, token });
      // The seat has been given up, but the room may have another.
      if (trouble === 'no-such-room' && !isClosed) {
        trouble = await connect({ kind: 'join', room: roomId, name: wish.name });
      }
      if (!trouble) return;
      if (!WORTH_RETRYING.includes(trouble) || performance.now() > deadline) close(trouble);
      else await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (0.5 + Math.random())));
    }
  }

  function close(reason: Trouble): void {
    if (isClosed) return;
    isClosed = true;
    clearInterval(watchdog);
    if (room) hangUp(room, CloseCode.CONSENTED);
    room = null;
    listener.closed(reason);
  }

  void connect(wish).then((trouble) => trouble && close(trouble));
  return {
    send(type, bytes) {
      if (room?.connection.isOpen) room.sendBytes(type, bytes);
    },
    close,
  };
}
