import type { Vec3 } from '@hillock/core';
import {
  checkDt,
  checkList,
  checkObject,
  claimSlot,
  clamp,
  createSlots,
  findSlot,
  MAX_SLOTS,
  reject,
  releaseSlot,
  type Slots,
  slotId,
} from '@hillock/core/internal';
import type { ReadonlyVec3 } from 'gl-matrix';
import type { Crowd } from '../bodies/crowd';
import { checkVelocity, MAX_COORDINATE, MAX_COUNT } from '../limits';
import type { Mover } from '../movement/mover';
import { copy, createBounds, equal, isZero, truncate, vector } from '../vectors';
import {
  type Box,
  type BoxId,
  type BoxKind,
  type BoxOptions,
  type BoxSettings,
  createBox,
  type RampDirection,
  readBoxOptions,
  updateBounds,
} from './box';
import { createProbe, type Probe } from './probe';
import { createTree, insertLeaf, removeLeaf, type Tree } from './tree';

/** The boxes that bodies, rays and projectiles run into. */
export interface Level {
  /** Not API: it may change in any release. */
  readonly internal: LevelState;
}

/** What `createLevel` takes. */
export interface LevelOptions {
  /** Boxes that never change. `saveLevelChanges` leaves them out, and `listBoxes` lists them first. */
  readonly scenery?: readonly BoxOptions[];
}

/** A copy of a box as it stands. */
export interface BoxInfo {
  id: BoxId;
  center: Vec3;
  size: Vec3;
  kind: BoxKind;
  ramp: RampDirection | null;
  layers: number;
  velocity: Vec3;
  /** It is scenery, so it cannot be changed or removed. */
  fixed: boolean;
}

export interface LevelState {
  scenery: Box[];
  /** A checksum of the scenery, or −1 until one is needed. */
  sceneryChecksum: number;
  slots: Slots;
  /** By slot. */
  boxes: (Box | null)[];
  /** The boxes that have a `motion`, and until the next step, some that have been replaced. */
  moving: Box[];
  /** Counts the steps that moved a box, so that a body feels each of them once. */
  tick: number;
  still: Tree;
  restless: Tree;
  /** What a body remembers the level by, without holding on to all of it. */
  token: object;

  // Scratch.
  region: number[];
  found: Box[];
  probe: Probe;
  mover: Mover | null;
  crowd: Crowd | null;
  standIn: Box | null;
}

/** Leaves are this much larger than their boxes, so that rounding never hides one from a walk. */
const LEAF_PADDING = 1e-5;

/** A moving box's leaf has room for this many more steps like the last. */
const STEPS_AHEAD = 8;

/** Creates a level that holds only its scenery, if it has any. */
export function createLevel(options: LevelOptions = {}): Level {
  checkObject('createLevel', 'options', options);
  const { scenery = [] } = options;
  checkList('createLevel', 'scenery', scenery, 0, MAX_COUNT);
  const state: LevelState = {
    scenery: [],
    sceneryChecksum: -1,
    slots: createSlots(),
    boxes: [],
    moving: [],
    tick: 0,
    still: createTree(),
    restless: createTree(),
    token: {},
    region: createBounds(),
    found: [],
    probe: createProbe(),
    mover: null,
    crowd: null,
    standIn: null,
  };
  const settings = Array.from(scenery, (box, i) =>
    readBoxOptions(`createLevel: scenery[${i}]`, box),
  );
  setScenery(state, settings);
  return { internal: state };
}

/** Adds a box and returns its id. */
export function addBox(level: Level, options: BoxOptions): BoxId {
  const state = stateOf('addBox', level);
  const settings = readBoxOptions('addBox', options);
  const { slots } = state;
  if (slots.count >= MAX_COUNT) {
    reject('addBox', 'the number of boxes', `at most ${MAX_COUNT}`, slots.count + 1);
  }
  const slot = claimSlot(slots);
  const box = createBox(slotId(slots, slot), settings);
  putBox(state, slot, box);
  return box.id;
}

/** Removes a box. Its id is never valid again. */
export function removeBox(level: Level, id: BoxId): void {
  const state = stateOf('removeBox', level);
  const slot = changeableSlot('removeBox', state, id);
  putBox(state, slot, null);
  releaseSlot(state.slots, slot);
}

/** Whether `id` names a box that is in the level. */
export function hasBox(level: Level, id: BoxId): boolean {
  return findBox(stateOf('hasBox', level), id) !== undefined;
}

/** A copy of a box as it stands. */
export function getBox(level: Level, id: BoxId): BoxInfo {
  const box = findBox(stateOf('getBox', level), id) ?? rejectId('getBox', id);
  const { kind, ramp, layers } = box;
  return {
    id,
    center: vector(box.center),
    size: vector(box.size),
    kind,
    ramp,
    layers,
    velocity: vector(box.motion?.velocity),
    fixed: id < MAX_SLOTS,
  };
}

/** The id of every box: the scenery in the order given, then the rest by slot. */
export function listBoxes(level: Level): BoxId[] {
  const { scenery, boxes } = stateOf('listBoxes', level);
  return [...scenery, ...boxes].flatMap((box) => (box ? box.id : []));
}

/** Changes any of a box's options. It jumps there, carrying nothing, and keeps its id and velocity. */
export function setBox(level: Level, id: BoxId, changes: Partial<BoxOptions>): void {
  const state = stateOf('setBox', level);
  const slot = changeableSlot('setBox', state, id);
  const old = state.boxes[slot] as Box;
  const settings = readBoxOptions('setBox', changes, old);
  if (hasSettings(old, settings)) return;
  const box = createBox(id, settings);
  box.motion = old.motion;
  if (box.motion && !equal(box.center, old.center)) box.motion.shift = vector();
  putBox(state, slot, box);
}

/** Sets the velocity at which `stepLevel` moves a box. It carries and pushes bodies as it goes. */
export function setBoxVelocity(level: Level, id: BoxId, velocity: ReadonlyVec3): void {
  const state = stateOf('setBoxVelocity', level);
  const box = state.boxes[changeableSlot('setBoxVelocity', state, id)] as Box;
  checkVelocity('setBoxVelocity', 'velocity', velocity);
  if (!box.motion) {
    box.motion = { velocity: vector(), shift: vector() };
    state.moving.push(box);
    // It may move within its leaf, and the bodies around it must look again.
    state.restless.edits++;
  }
  copy(box.motion.velocity, velocity);
}

/** Moves the boxes that have a velocity. Call it once before each round of body steps. */
export function stepLevel(level: Level, dt: number): void {
  const state = stateOf('stepLevel', level);
  checkDt('stepLevel', dt);
  if (dt === 0) return;
  const { moving } = state;
  let kept = 0;
  for (let i = 0; i < moving.length; i++) {
    const box = moving[i];
    if (box.motion && isZero(box.motion.velocity)) box.motion = null;
    if (!box.motion) continue;
    const { velocity, shift } = box.motion;
    for (let axis = 0; axis < 3; axis++) {
      const from = box.center[axis];
      box.center[axis] = clamp(from + velocity[axis] * dt, -MAX_COORDINATE, MAX_COORDINATE);
      shift[axis] = box.center[axis] - from;
    }
    updateBounds(box);
    if (!box.restless || !fitsLeaf(state.restless, box)) {
      unindex(state, box);
      box.restless = true;
      index(state, box);
    }
    moving[kept++] = box;
  }
  truncate(moving, kept);
  if (kept > 0) state.tick = (state.tick + 1) & 0x3fffffff;
}

export function stateOf(fn: string, level: Level): LevelState {
  if (!level?.internal?.still) reject(fn, 'level', 'a level', level, 'level');
  return level.internal;
}

export function setScenery(state: LevelState, scenery: BoxSettings[]): void {
  for (const box of state.scenery) unindex(state, box);
  state.scenery = scenery.map((settings, i) => createBox(i + 1, settings));
  state.sceneryChecksum = -1;
  for (const box of state.scenery) index(state, box);
}

/** Replaces whatever is in `slot`. */
export function putBox(state: LevelState, slot: number, box: Box | null): void {
  const old = state.boxes[slot];
  if (old) {
    unindex(state, old);
    old.motion = null;
  }
  state.boxes[slot] = box;
  if (!box) return;
  box.restless = !!old;
  if (box.motion) state.moving.push(box);
  index(state, box);
}

export function hasSettings(box: Box, settings: BoxSettings): boolean {
  return (
    equal(box.center, settings.center) &&
    equal(box.size, settings.size) &&
    box.kind === settings.kind &&
    box.ramp === settings.ramp &&
    box.layers === settings.layers
  );
}

/** A leaf covers the whole of its box's last shift, so that bodies in the way of it find the box. */
function index(state: LevelState, box: Box): void {
  const { region } = state;
  for (let axis = 0; axis < 3; axis++) {
    const shift = box.motion ? box.motion.shift[axis] : 0;
    region[axis] = box.bounds[axis] + Math.min(-shift, shift * STEPS_AHEAD) - LEAF_PADDING;
    region[axis + 3] = box.bounds[axis + 3] + Math.max(-shift, shift * STEPS_AHEAD) + LEAF_PADDING;
  }
  insertLeaf(box.restless ? state.restless : state.still, box, region);
}

function unindex(state: LevelState, box: Box): void {
  removeLeaf(box.restless ? state.restless : state.still, box);
}

/** Its last place was in the leaf already, so only the new one is in doubt. */
function fitsLeaf({ bounds }: Tree, box: Box): boolean {
  for (let axis = 0; axis < 3; axis++) {
    const at = box.leaf * 6 + axis;
    if (box.bounds[axis] - LEAF_PADDING < bounds[at]) return false;
    if (box.bounds[axis + 3] + LEAF_PADDING > bounds[at + 3]) return false;
  }
  return true;
}

function findBox({ scenery, boxes, slots }: LevelState, id: number): Box | undefined {
  if (typeof id === 'number' && id < MAX_SLOTS) return scenery[id - 1];
  return boxes[findSlot(slots, id)] ?? undefined;
}

function changeableSlot(fn: string, state: LevelState, id: number): number {
  const slot = findSlot(state.slots, id);
  if (slot >= 0) return slot;
  return findBox(state, id) ? reject(fn, 'id', 'a box that is not scenery', id) : rejectId(fn, id);
}

function rejectId(fn: string, id: number): never {
  reject(fn, 'id', 'a box in the level', id);
}
