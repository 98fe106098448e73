// Describing a game
export type { Game, SessionOptions, TickEvent } from './game';
export { drainEvents } from '../events';

// The authority
export {
  type Authority,
  type AuthorityOptions,
  createAuthority,
  defaultAuthorityOptions,
  messageForClient,
  receiveFromClient,
  resetSeat,
  stepAuthority,
} from './authority';

// A client
export {
  advanceClient,
  type ClientEvent,
  type ClientOptions,
  createClient,
  defaultClientOptions,
  messageForAuthority,
  type RollbackClient,
  stepClient,
} from './client';
export { receiveFromAuthority } from './reconcile';

// Replays, and finding state that a save leaves out
export {
  clearReplay,
  createReplay,
  defaultReplayOptions,
  type Replay,
  type ReplayOptions,
  recordTick,
  seekReplay,
} from './replay';
export { type SyncVerdict, stepSyncTest } from './sync-test';
