// Describing a game
export type { Game, SessionOptions, TickEvent } from './game';
export { defineInput, type InputCodec, type InputDescription, type InputOf } from './input';
export { drainEvents } from '../events';

// The authority
export {
  type Authority,
  type AuthorityOptions,
  createAuthority,
  defaultAuthorityOptions,
  stepAuthority,
} from './authority/authority';
export {
  addWatcher,
  messageForClient,
  receiveFromClient,
  removeWatcher,
  resetSeat,
} from './authority/exchange';

// A client
export {
  advanceClient,
  type ClientEvent,
  type ClientOptions,
  createClient,
  defaultClientOptions,
  messageForAuthority,
  type RollbackClient,
  setInputDelay,
  stepClient,
} from './client/client';
export { receiveFromAuthority } from './client/reconcile';

// Replays
export {
  clearReplay,
  createReplay,
  defaultReplayOptions,
  type Replay,
  type ReplayOptions,
  recordTick,
  seekReplay,
} from './replay/replay';
export { loadReplay, saveReplay } from './replay/store';

// Testing a game
export { type SyncVerdict, stepSyncTest } from './sync-test';
export { createTestLink, type TestLink, type TestLinkOptions } from './test-link';
