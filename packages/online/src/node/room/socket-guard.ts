import { Protocol } from '@colyseus/core';
import type { WebSocket } from 'ws';
import { MESSAGE } from '../../protocol';
import type { CloseReason } from '../../reasons';
import type { HostedGame } from '../options';
import { createTokenBucket, takeToken } from '../token-bucket';

/** The types of message that a client may send. */
export const CLIENT_MESSAGES: readonly number[] = Object.values(MESSAGE).filter(
  (type) => type !== MESSAGE.roster,
);

/** A client sends one a tick, and at least 30 a second. It may send this many, or twice its ticks. */
const MESSAGES_PER_SECOND = 120;
/** Seconds of that at once, which is what piles up behind a ten-second stall. */
const BURST_SECONDS = 5;
const MESSAGE_TOO_BIG = 1009;
const BEAT_MS = 3000;
/** A stand-in has long since taken over, so there is no hurry. */
const MAX_PINGS = 5;

/** Calls `expel` for a frame that no honest client sends, and ends a socket whose other end has gone. */
export function guardSocket(
  socket: WebSocket,
  { rate, maxMessageBytes }: HostedGame,
  expel: (reason: CloseReason, code?: number) => void,
): void {
  const perSecond = Math.max(MESSAGES_PER_SECOND, 2 * rate);
  const bucket = createTokenBucket(perSecond, BURST_SECONDS * perSecond);
  const count = (): void => {
    if (!takeToken(bucket)) expel('too-frequent');
  };
  // This runs before Colyseus's listener, which ignores a client that has been expelled.
  socket.prependListener('message', (frame: Buffer, isBinary) => {
    if (frame.length > maxMessageBytes) expel('bad-message', MESSAGE_TOO_BIG);
    else if (isBinary && isKnownFrame(frame)) count();
    else expel('bad-message');
  });
  socket.on('ping', count).on('pong', count);
  // `ws` has already closed the socket, and the transport's own listener would log a stack. A broken
  // frame is only a drop: Caddy 2.6 sends one, with no mask, to close a socket as it reloads.
  socket.removeAllListeners('error').on('error', ({ code }: NodeJS.ErrnoException) => {
    if (code === 'WS_ERR_UNSUPPORTED_MESSAGE_LENGTH') expel('bad-message', MESSAGE_TOO_BIG);
  });
  startHeartbeat(socket);
}

/** Colyseus would decode any frame, and an error in that would end the process. */
function isKnownFrame(frame: Uint8Array): boolean {
  const code = frame[0];
  if (frame.length === 1) return code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM;
  return code === Protocol.ROOM_DATA_BYTES && CLIENT_MESSAGES.includes(frame[1]);
}

/** Ends a socket whose other end has gone. Only a quiet one, such as a hidden tab's, is pinged. */
function startHeartbeat(socket: WebSocket): void {
  let quietBeats = 0;
  const timer = setInterval(() => {
    if (quietBeats > MAX_PINGS) {
      clearInterval(timer);
      socket.terminate();
    } else if (quietBeats++ > 0) {
      socket.ping();
    }
  }, BEAT_MS);
  const hear = (): void => {
    quietBeats = 0;
  };
  socket.on('message', hear).on('pong', hear);
  socket.once('close', () => clearInterval(timer));
}
