// Shared by the systems, which inline it. It is not an entry of the published package.
export { reserveEvents } from '../events';
export { nextUint32 } from '../random';
export { OK, refuse } from '../result';
export * from './checks';
export * from './freeze';
export * from './json';
export * from './keys';
export * from './nearest';
export * from './scalars';
export { show } from './show';
export * from './slots';
export * from './typed-text';
export * from './unlocked';
export * from './vectors';
export { MAX_INPUT_DELAY, MAX_WINDOW, readSetup } from '../rollback/game';
export { createStream, emitTick } from '../rollback/stream';
