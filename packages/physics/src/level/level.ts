// Making and editing a level.
import {
  checkKeys,
  checkList,
  claimSlot,
  findSlot,
  type Keys,
  reject,
  releaseSlot,
  slotId,
} from '@hillock/core/internal';
import { MAX_COUNT } from '../limits';
import { equal, zero } from '../vectors';
import {
  type BoxInfo,
  type BoxOptions,
  describePiece,
  isMeshOptions,
  type MeshOptions,
  readBoxOptions,
  readMeshOptions,
} from './options';
import {
  areSame,
  type BoxId,
  createPiece,
  hasSettings,
  type Piece,
  type PieceSettings,
} from './piece';
import {
  createState,
  findPiece,
  type Level,
  type LevelState,
  listPieces,
  putPiece,
  setScenery,
  stateOf,
} from './state';

/** What `createLevel` takes. */
export interface LevelOptions {
  /** Boxes and meshes that never change. `saveLevelChanges` leaves them out. */
  readonly scenery?: readonly (BoxOptions | MeshOptions)[];
}

const KEYS: Keys<LevelOptions> = { scenery: true };

/** Creates a level that holds only its scenery, if it has any. */
export function createLevel(options: LevelOptions = {}): Level {
  checkKeys('createLevel', 'options', options, KEYS, { boxes: 'scenery', meshes: 'scenery' });
  const { scenery = [] } = options;
  checkList('createLevel', 'scenery', scenery, 0, MAX_COUNT);
  const settings = Array.from(scenery, (piece, i) => {
    const fn = `createLevel: scenery[${i}]`;
    return isMeshOptions(piece) ? readMeshOptions(fn, piece) : readBoxOptions(fn, piece);
  });
  const state = createState();
  setScenery(state, settings);
  return { internal: state };
}

/** Adds a box and returns its id. */
export function addBox(level: Level, options: BoxOptions): BoxId {
  return addPiece('addBox', stateOf('addBox', level), readBoxOptions('addBox', options));
}

/** Places a mesh and returns its id, which works wherever a box's does. */
export function addMesh(level: Level, options: MeshOptions): BoxId {
  return addPiece('addMesh', stateOf('addMesh', level), readMeshOptions('addMesh', options));
}

/** Removes a box or a mesh. Its id is never valid again. */
export function removeBox(level: Level, id: BoxId): void {
  const state = stateOf('removeBox', level);
  const slot = changeableSlot('removeBox', state, id);
  putPiece(state, slot, null);
  releaseSlot(state.slots, slot);
}

/** Whether `id` names a box or a mesh that is in the level. */
export function hasBox(level: Level, id: BoxId): boolean {
  return findPiece(stateOf('hasBox', level), id) !== undefined;
}

/** A copy of a box or a mesh's options as they stand, and its bounds. */
export function getBox(level: Level, id: BoxId): BoxInfo {
  return describePiece(findPiece(stateOf('getBox', level), id) ?? rejectId('getBox', id));
}

/** The id of every box and mesh: the scenery in the order given, then the rest by slot. */
export function listBoxes(level: Level): BoxId[] {
  return listPieces(stateOf('listBoxes', level)).map((piece) => piece.id);
}

/** Changes any options of a box or a mesh. It jumps there, carrying nothing, and keeps its id, velocity and spin. */
export function setBox(
  level: Level,
  id: BoxId,
  changes: Partial<BoxOptions> | Partial<MeshOptions>,
): void {
  const state = stateOf('setBox', level);
  const slot = changeableSlot('setBox', state, id);
  const old = state.pieces[slot] as Piece;
  const settings = old.mesh
    ? readMeshOptions('setBox', changes as Partial<MeshOptions>, old)
    : readBoxOptions('setBox', changes, old);
  if (hasSettings(old, settings)) return;
  const piece = createPiece(id, settings);
  piece.odometer = old.odometer;
  piece.motion = old.motion;
  if (piece.motion && !(equal(piece.center, old.center) && areSame(piece.rotation, old.rotation))) {
    zero(piece.motion.shift);
    piece.motion.turn = 0;
  }
  putPiece(state, slot, piece);
}

export function changeableSlot(fn: string, state: LevelState, id: number): number {
  const slot = findSlot(state.slots, id);
  if (slot >= 0) return slot;
  return findPiece(state, id)
    ? reject(fn, 'id', 'a box that is not scenery', id)
    : rejectId(fn, id);
}

function addPiece(fn: string, state: LevelState, settings: PieceSettings): BoxId {
  const { slots } = state;
  if (slots.count >= MAX_COUNT)
    reject(fn, 'the number of boxes', `at most ${MAX_COUNT}`, slots.count + 1);
  const slot = claimSlot(slots);
  const piece = createPiece(slotId(slots, slot), settings);
  putPiece(state, slot, piece);
  return piece.id;
}

function rejectId(fn: string, id: number): never {
  reject(fn, 'id', 'a box in the level', id);
}
