// Describing a game
export type { Game, SessionOptions } from './game';
export type { TickEvent } from './stream';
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
} from './replay/replay';
export { recordTick } from './replay/record';
export { seekReplay } from './replay/seek';
export { loadReplay, saveReplay } from './replay/store';

// Testing a game
export { type SyncVerdict, stepSyncTest } from './sync-test';
export { createTestLink, type TestLink, type TestLinkOptions } from './test-link';
