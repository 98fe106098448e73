// The save of everything in a level but its scenery. It names meshes, and holds no triangle.
import { createFormatError, defineFormat, type Format, type SavedFields } from '@hillock/core';
import { restoreSlots, slotId } from '@hillock/core/internal';
import type { Mesh } from '../geometry/mesh';
import { LAST_TICK, VELOCITY_FIELD } from '../limits';
import { equal, isZero, truncate } from '../vectors';
import { createLevel } from './level';
import { lastMotionOf } from './motion';
import { createPiece, hasSettings, type Motion, type Piece } from './piece';
import {
  BOX_FIELDS,
  checkPiece,
  PIECE_FIELD,
  recordPiece,
  settingsOf,
  upgradeBox,
} from './records';
import { type Level, type LevelState, putPiece, stateOf } from './state';

const TICK_FIELD = { type: 'u32', max: LAST_TICK } as const;
const GENERATION_FIELD = { type: 'u32', max: 0x7ffffffe } as const;
const SHIFT_FIELD = { type: 'vec3', min: -2e8, max: 2e8 } as const;
/** Slots that have been used up stay in the list. */
const MAX_SAVED_SLOTS = 2e6;

export const ODOMETER_FIELD = {
  fields: {
    turned: { type: 'f64', min: -1e15, max: 1e15 },
    travelled: { type: 'vec3', min: -1e15, max: 1e15 },
  },
} as const;

const MOTION_FIELD = {
  fields: {
    velocity: VELOCITY_FIELD,
    shift: SHIFT_FIELD,
    spin: { type: 'f64', min: -1e4, max: 1e4 },
    turn: { type: 'f64', min: -4e7, max: 4e7 },
  },
} as const;

const FIELDS = {
  tick: TICK_FIELD,
  lastDt: { type: 'f64', min: 0, max: 3600 },
  slots: {
    list: {
      fields: {
        generation: GENERATION_FIELD,
        box: { nullable: PIECE_FIELD },
        motion: { nullable: MOTION_FIELD },
        odometer: { nullable: ODOMETER_FIELD },
      },
    },
    maxLength: MAX_SAVED_SLOTS,
  },
} as const;

const V1_FIELDS = {
  tick: TICK_FIELD,
  slots: {
    list: {
      fields: {
        generation: GENERATION_FIELD,
        box: { nullable: { fields: BOX_FIELDS } },
        motion: { nullable: { fields: { velocity: VELOCITY_FIELD, shift: SHIFT_FIELD } } },
      },
    },
    maxLength: MAX_SAVED_SLOTS,
  },
} as const;

export type Changes = SavedFields<typeof FIELDS>;

/** For a format that sees to the meshes itself. */
export const changesFormat: Format<Level, Changes> = /* @__PURE__ */ defineFormat({
  tag: 'BOXS',
  version: 2,
  name: 'Level',
  fields: FIELDS,
  upgrades: { 1: { fields: V1_FIELDS, upgrade } },
  capture,
  check,
  restore(saved, level: Level = createLevel()): Level {
    requireMeshes(saved, level);
    restoreChanges(level.internal, saved);
    return level;
  },
});

/**
 * The format of a level without its scenery, to use as a field of `defineFormat`. The outer format
 * must restore it into a level that has the same scenery, and the meshes that it names.
 */
export const levelChangesFormat: Format<Level> = /* @__PURE__ */ refuseEarly(changesFormat);

/** The hashes of the meshes that the changes name. */
export function meshesNamedBy({ slots }: Changes): number[] {
  return slots.flatMap(({ box }) => box?.extras?.mesh?.hash ?? []);
}

/** Looks for the meshes while the outer format is still reading, so that a refusal changes nothing. */
function refuseEarly(format: Format<Level, Changes>): Format<Level, Changes> {
  const read: typeof format.internal.read = (cursor, into) => {
    const pending = format.internal.read(cursor, into);
    if (into) requireMeshes(pending.saved, into);
    return pending;
  };
  return { ...format, internal: { ...format.internal, read } };
}

function requireMeshes({ slots }: Changes, level: Level): void {
  for (const { box } of slots) {
    const hash = box?.extras?.mesh?.hash;
    if (hash === undefined || level.internal.meshes.byHash.has(hash)) continue;
    const message =
      'The saved changes name a mesh that the level lacks. Add it first, or load a whole level.';
    throw createFormatError('missing-mesh', message);
  }
}

function capture(level: Level): Changes {
  const { tick, lastDt, slots, pieces } = stateOf('saveLevel', level);
  return {
    tick,
    lastDt,
    slots: pieces.map((piece, slot) => ({
      generation: slots.generations[slot],
      box: piece && recordPiece(piece),
      motion: piece && savedMotionOf(piece),
      odometer: piece?.odometer ?? null,
    })),
  };
}

/** A piece that has stopped saves no motion. */
function savedMotionOf(piece: Piece): Motion | null {
  const { motion } = piece;
  return motion && (motion.spin !== 0 || !isZero(motion.velocity)) ? motion : lastMotionOf(piece);
}

function upgrade({ tick, slots }: SavedFields<typeof V1_FIELDS>): Changes {
  return {
    tick,
    lastDt: 0,
    slots: slots.map(({ generation, box, motion }) => ({
      generation,
      box: box && upgradeBox(box),
      motion: motion && { ...motion, spin: 0, turn: 0 },
      odometer: null,
    })),
  };
}

function check({ slots }: Changes): string | false {
  for (const { generation, box, motion, odometer } of slots) {
    if (generation & 1 ? !box : box || motion || odometer)
      return 'a slot and its generation disagree';
    const problem = box && checkPiece(box);
    if (problem) return problem;
  }
  return false;
}

function restoreChanges(state: LevelState, { tick, lastDt, slots }: Changes): void {
  const { pieces, moving } = state;
  const findMesh = (hash: number) => state.meshes.byHash.get(hash)?.mesh as Mesh;
  state.tick = tick;
  state.lastDt = lastDt;
  restoreSlots(
    state.slots,
    slots.map((slot) => slot.generation),
  );
  for (let slot = 0; slot < Math.max(slots.length, pieces.length); slot++) {
    const saved = slots[slot];
    if (!saved?.box) {
      putPiece(state, slot, null);
      continue;
    }
    const id = slotId(state.slots, slot);
    const settings = settingsOf(saved.box, findMesh);
    const { motion, odometer } = saved;
    const old = pieces[slot];
    // The leaf of a piece that is where it was, and came the same way, still serves.
    const cameSameWay =
      !motion || (old?.motion?.turn === motion.turn && equal(old.motion.shift, motion.shift));
    const piece =
      old?.id === id && cameSameWay && hasSettings(old, settings) ? old : createPiece(id, settings);
    piece.motion = motion && {
      velocity: motion.velocity,
      spin: motion.spin,
      shift: motion.shift,
      turn: motion.turn,
    };
    piece.odometer = odometer && { travelled: odometer.travelled, turned: odometer.turned };
    if (piece !== old) putPiece(state, slot, piece);
  }
  truncate(pieces, slots.length);
  truncate(moving, 0);
  for (const piece of pieces) if (piece?.motion) moving.push(piece);
}
