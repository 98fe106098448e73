// The save of everything in a level but its scenery. It names meshes, and holds no triangle.
import { createFormatError, defineFormat, type Format, type SavedFields } from '@hillock/core';
import { restoreSlots, slotId } from '@hillock/core/internal';
import { LAST_TICK, VELOCITY_FIELD } from '../limits';
import { truncate } from '../lists';
import { equal } from '../vectors';
import { createLevel } from './level';
import { isMoving, lastMotionOf } from './motion';
import { createPiece, hasSettings } from './piece';
import {
  BOX_FIELDS,
  checkPiece,
  PIECE_FIELD,
  recordPiece,
  settingsOf,
  upgradeBox,
} from './records';
import { type Level, putPiece, stateOf } from './state';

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

const DEFINITION = {
  tag: 'BOXS',
  version: 2,
  name: 'Level',
  fields: FIELDS,
  upgrades: { 1: { fields: V1_FIELDS, upgrade } },
  capture,
  check,
  restore,
};

/** For a format that sees to the meshes itself. */
export const changesFormat: Format<Level, Changes> = /* @__PURE__ */ defineFormat(DEFINITION);

/**
 * The format of a level without its scenery, to use as a field of `defineFormat`. The outer format
 * must restore it into a level that has the same scenery, and the meshes that it names.
 */
export const levelChangesFormat: Format<Level> = /* @__PURE__ */ defineFormat(
  /* @__PURE__ */ Object.assign({}, DEFINITION, { check: checkWithMeshes }),
);

/** The hashes of the meshes that the changes name. */
export function meshesNamedBy({ slots }: Changes): number[] {
  const hashes: number[] = [];
  for (const { box } of slots) if (box?.extras?.mesh) hashes.push(box.extras.mesh.hash);
  return hashes;
}

/** It refuses while the outer format is still reading, when nothing has changed yet. */
function checkWithMeshes(changes: Changes, into?: Level): string | false {
  if (into) requireMeshes(changes, into);
  return check(changes);
}

function requireMeshes(changes: Changes, { internal }: Level): void {
  if (meshesNamedBy(changes).every((hash) => internal.meshes.byHash.has(hash))) return;
  const message =
    'The saved changes name a mesh that the level lacks. Add it first, or load a whole level.';
  throw createFormatError('missing-mesh', message);
}

function capture(level: Level): Changes {
  const { tick, lastDt, slots, pieces } = stateOf('saveLevel', level);
  return {
    tick,
    lastDt,
    slots: pieces.map((piece, slot) => ({
      generation: slots.generations[slot],
      box: piece && recordPiece(piece),
      // A piece that has stopped saves no motion.
      motion: piece && (isMoving(piece) ? piece.motion : lastMotionOf(piece)),
      odometer: piece?.odometer ?? null,
    })),
  };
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
    const isTaken = generation % 2 === 1;
    if (isTaken ? !box : box || motion || odometer) return 'a slot and its generation disagree';
    const problem = box && checkPiece(box);
    if (problem) return problem;
  }
  return false;
}

function restore(changes: Changes, level: Level = createLevel()): Level {
  requireMeshes(changes, level);
  const { tick, lastDt, slots } = changes;
  const state = level.internal;
  const { pieces, moving } = state;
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
    const settings = settingsOf(saved.box, state.meshes);
    const { motion, odometer } = saved;
    const old = pieces[slot];
    // The leaf of a piece that is where it was, and came the same way, still serves.
    const cameSameWay =
      !motion || (old?.motion?.turn === motion.turn && equal(old.motion.shift, motion.shift));
    const piece =
      old?.id === id && cameSameWay && hasSettings(old, settings) ? old : createPiece(id, settings);
    piece.motion = motion;
    piece.odometer = odometer;
    if (piece !== old) putPiece(state, slot, piece);
  }
  truncate(pieces, slots.length);
  truncate(moving, 0);
  for (const piece of pieces) if (piece?.motion) moving.push(piece);
  return level;
}
