import {
  checksum,
  createFormatError,
  type Format,
  type Pending,
  type SavedFields,
} from '@hillock/core';
import { buildFormat, restoreSlots, slotId } from '@hillock/core/internal';
import { MAX_COUNT, POINT_FIELD, VELOCITY_FIELD } from '../limits';
import { equal, isZero, truncate, vector } from '../vectors';
import { type Box, type BoxMotion, type BoxSettings, createBox, KINDS, RAMPS } from './box';
import {
  createLevel,
  hasSettings,
  type Level,
  type LevelState,
  putBox,
  setScenery,
  stateOf,
} from './level';

const BOX_FIELD = {
  fields: {
    center: POINT_FIELD,
    size: { type: 'vec3', min: 5e-324, max: 1e8 },
    kind: { oneOf: KINDS },
    ramp: { oneOf: RAMPS },
    layers: 'i32',
  },
} as const;

const SCENERY_FIELD = { list: BOX_FIELD, maxLength: MAX_COUNT } as const;

const MOTION_FIELD = {
  fields: { velocity: VELOCITY_FIELD, shift: { type: 'vec3', min: -2e8, max: 2e8 } },
} as const;

const CHANGES_FIELDS = {
  tick: { type: 'u32', max: 0x3fffffff },
  slots: {
    list: {
      fields: {
        generation: { type: 'u32', max: 0x7ffffffe },
        box: { nullable: BOX_FIELD },
        motion: { nullable: MOTION_FIELD },
      },
    },
    // Slots that have been used up stay in the list.
    maxLength: 2e6,
  },
} as const;

type Changes = SavedFields<typeof CHANGES_FIELDS>;

/**
 * The format of a level without its scenery, to use as a field of `defineFormat`. The outer format
 * must restore it into a level that has the same scenery.
 */
export const levelChangesFormat: Format<Level> = /* @__PURE__ */ buildFormat({
  tag: 'BOXS',
  version: 1,
  name: 'Level',
  fields: CHANGES_FIELDS,
  capture(level: Level): Changes {
    const { tick, slots, boxes } = stateOf('saveLevel', level);
    return {
      tick,
      slots: boxes.map((box, slot) => ({
        generation: slots.generations[slot],
        box,
        motion: motionOf(box),
      })),
    };
  },
  check: ({ slots }) =>
    slots.some(({ generation, box, motion }) => (generation & 1 ? !box : box || motion)) &&
    'a slot and its generation disagree',
  restore(saved, level: Level = createLevel()): Level {
    restoreChanges(level.internal, saved);
    return level;
  },
});

/** The format of a whole level, to use as a field of `defineFormat`. */
export const levelFormat: Format<Level> = /* @__PURE__ */ buildFormat({
  tag: 'LEVL',
  version: 1,
  name: 'Level',
  fields: { scenery: { constant: SCENERY_FIELD }, changes: levelChangesFormat },
  capture: (level: Level) => ({ scenery: stateOf('saveLevel', level).scenery, changes: level }),
  restore({ scenery, changes }, level: Level = createLevel()): Level {
    if (scenery !== level.internal.scenery) setScenery(level.internal, scenery);
    return changes.restore(level);
  },
});

const sceneryFormat: Format<{ scenery: BoxSettings[] }> = /* @__PURE__ */ buildFormat({
  tag: 'SCNY',
  version: 1,
  fields: { scenery: SCENERY_FIELD },
  restore: (saved) => saved,
});

const guardedChangesFormat: Format<Level> = /* @__PURE__ */ buildFormat({
  tag: 'LVCH',
  version: 1,
  name: 'LevelChanges',
  fields: { scenery: 'u32', changes: levelChangesFormat },
  capture: (level: Level) => ({ scenery: sceneryChecksumOf(level), changes: level }),
  // This format is never nested and nothing has changed yet, so it is safe to refuse here.
  restore(saved: { scenery: number; changes: Pending<Level> }, level?: Level): Level {
    if (saved.scenery !== sceneryChecksumOf(level as Level)) {
      const message = 'loadLevelChanges: the level has other scenery than the one saved';
      throw createFormatError('wrong-scenery', message, { offset: 6 });
    }
    return saved.changes.restore(level);
  },
});

/** The level as bytes, scenery included: a view of `out` when it fits. */
export function saveLevel(level: Level, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  return levelFormat.save(level, out);
}

/** Reads a saved level, in place when given `into`. Bad bytes throw a `FormatError`. */
export function loadLevel(bytes: Uint8Array, into?: Level): Level {
  if (into !== undefined) stateOf('loadLevel', into);
  return levelFormat.load(bytes, into);
}

/** All of the level but its scenery, for a save made every tick: a view of `out` when it fits. */
export function saveLevelChanges(level: Level, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  stateOf('saveLevelChanges', level);
  return guardedChangesFormat.save(level, out);
}

/** Reads saved changes into a level that has the same scenery. Bad bytes throw a `FormatError`. */
export function loadLevelChanges(bytes: Uint8Array, into: Level): Level {
  stateOf('loadLevelChanges', into);
  return guardedChangesFormat.load(bytes, into);
}

/** A box that has stopped saves the same as one that never moved. */
function motionOf(box: Box | null): BoxMotion | null {
  const motion = box?.motion;
  return motion && !(isZero(motion.velocity) && isZero(motion.shift)) ? motion : null;
}

function restoreChanges(state: LevelState, { tick, slots }: Changes): void {
  const { boxes, moving } = state;
  state.tick = tick;
  restoreSlots(
    state.slots,
    slots.map((slot) => slot.generation),
  );
  for (let slot = 0; slot < Math.max(slots.length, boxes.length); slot++) {
    const saved = slots[slot];
    const old = boxes[slot];
    if (!saved?.box) {
      putBox(state, slot, null);
      continue;
    }
    const id = slotId(state.slots, slot);
    const { box, motion } = saved;
    // The leaf of a box that is where it was, and came the same way, still serves.
    const sameWay = !motion || (old?.motion && equal(old.motion.shift, motion.shift));
    if (old?.id !== id || !sameWay || !hasSettings(old, box)) {
      const fresh = createBox(id, { ...box, center: vector(box.center) });
      fresh.motion = motion;
      putBox(state, slot, fresh);
    } else {
      old.motion = motion;
    }
  }
  truncate(boxes, slots.length);
  truncate(moving, 0);
  for (const box of boxes) if (box?.motion) moving.push(box);
}

function sceneryChecksumOf({ internal }: Level): number {
  if (internal.sceneryChecksum < 0)
    internal.sceneryChecksum = checksum(sceneryFormat.save(internal));
  return internal.sceneryChecksum;
}
