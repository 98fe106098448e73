import type { WebSocket } from 'ws';

const BEAT_MS = 3000;
/** A stand-in has long since taken over, so there is no hurry. */
const MAX_PINGS = 5;

/** Ends a socket whose other end has gone. Only a quiet one, such as a hidden tab's, is pinged. */
export function startHeartbeat(socket: WebSocket): void {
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
