// Exact math
export { atan2, cos, exp, sin, wrapAngle } from './math';
export type { Quat, ReadonlyQuat, ReadonlyVec2, ReadonlyVec3, Vec2, Vec3 } from './vectors';

// Seeded random
export {
  createRandom,
  loadRandom,
  nextFloat,
  nextInt,
  type Random,
  randomFormat,
  saveRandom,
} from './random';

// Time
export {
  advanceClock,
  type Clock,
  type ClockOptions,
  createClock,
  defaultClockOptions,
} from './clock';
export { FLICKS_PER_SECOND, toFlicks, toSeconds } from './time';

// Events and refusals
export {
  clearEvents,
  createEventQueue,
  drainEvents,
  type EventQueue,
  emit,
  type HasEvents,
} from './events';
export type { Refusal, Result } from './result';

// Saved bytes
export { defineFormat } from './format/define';
export type { Format, FormatOptions, Upgrade } from './format/format';
export { diffSaves, type SaveDifference } from './format/diff';
export type {
  Field,
  Fields,
  LoadedFields,
  Pending,
  SavedFields,
  SourceFields,
} from './format/fields';
export {
  createFormatError,
  type FormatError,
  type FormatPlace,
  isFormatError,
} from './format-error';
export { checksum } from './hash';
