/** Why a server gave no seat. */
export type SeatRefusal =
  | 'unreachable'
  | 'bad-request'
  | 'other-version'
  | 'unauthorized'
  | 'too-many-requests'
  | 'no-such-room'
  | 'room-full'
  | 'server-full'
  | 'unavailable';

/** The WebSocket close code of each way that a server ends a connection. */
export const CLOSE_CODES = {
  'shut-down': 4001,
  'bad-message': 4100,
  'too-frequent': 4101,
  'too-slow': 4102,
  idle: 4103,
  'server-error': 4104,
  /** The same seat was taken up on another connection. */
  replaced: 4105,
  /** For those who watch: everyone who played has left. */
  'no-such-room': 4106,
} as const;

export type CloseReason = keyof typeof CLOSE_CODES;

/** Why a session is closed. `game-error` is an exception from the game's own code, on this side. */
export type EndReason = SeatRefusal | CloseReason | 'left' | 'game-error';
