// Making and editing a level.
import {
  checkKeys,
  checkList,
  claimSlot,
  type Keys,
  reject,
  releaseSlot,
  slotId,
} from '@hillock/core/internal';
import { MAX_COUNT } from '../limits';
import { equal, isZero, zero } from '../vectors';
import { setMotion } from './motion';
import {
  type BoxInfo,
  type BoxOptions,
  describePiece,
  isMeshOptions,
  type MeshOptions,
  readBoxOptions,
  readMeshOptions,
  type SurfaceOptions,
} from './options';
import { areSame, type BoxId, createPiece, hasSettings, type PieceSettings, slotOf } from './piece';
import {
  changeablePiece,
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
  const state = createState();
  setScenery(
    state,
    Array.from(scenery, (piece, i) => readScenery(`createLevel: scenery[${i}]`, state, piece)),
  );
  return { internal: state };
}

/** Adds a box and returns its id. */
export function addBox(level: Level, options: BoxOptions): BoxId {
  const state = stateOf('addBox', level);
  const settings = readBoxOptions('addBox', options, state.passedKeys.box);
  return addPiece('addBox', state, settings, options);
}

/** Places a mesh and returns its id, which works wherever a box's does. */
export function addMesh(level: Level, options: MeshOptions): BoxId {
  const state = stateOf('addMesh', level);
  const settings = readMeshOptions('addMesh', options, state.passedKeys.mesh);
  return addPiece('addMesh', state, settings, options);
}

/** Removes a box or a mesh. Its id is never valid again. */
export function removeBox(level: Level, id: BoxId): void {
  const state = stateOf('removeBox', level);
  const slot = slotOf(changeablePiece('removeBox', state, id).id);
  putPiece(state, slot, null);
  releaseSlot(state.slots, slot);
}

/** Whether `id` names a box or a mesh that is in the level. */
export function hasBox(level: Level, id: BoxId): boolean {
  return findPiece(stateOf('hasBox', level), id) !== undefined;
}

/** A copy of a box or a mesh's options as they stand, and its bounds. */
export function getBox(level: Level, id: BoxId): BoxInfo {
  const piece = findPiece(stateOf('getBox', level), id);
  return describePiece(piece ?? reject('getBox', 'id', 'a box in the level', id));
}

/** The id of every box and mesh: the scenery in the order given, then the rest by slot. */
export function listBoxes(level: Level): BoxId[] {
  return listPieces(stateOf('listBoxes', level)).map((piece) => piece.id);
}

/** Changes any options of a box or a mesh. It jumps there, carrying nothing, and keeps its id. */
export function setBox(
  level: Level,
  id: BoxId,
  changes: Partial<BoxOptions> | Partial<MeshOptions>,
): void {
  const state = stateOf('setBox', level);
  const old = changeablePiece('setBox', state, id);
  const settings = old.mesh
    ? readMeshOptions('setBox', changes, state.passedKeys.mesh, old)
    : readBoxOptions('setBox', changes, state.passedKeys.box, old);
  setMotion(state, old, changes);
  if (hasSettings(old, settings)) return;
  const piece = createPiece(id, settings);
  piece.odometer = old.odometer;
  piece.motion = old.motion;
  if (piece.motion && !(equal(piece.center, old.center) && areSame(piece.rotation, old.rotation))) {
    zero(piece.motion.shift);
    piece.motion.turn = 0;
  }
  putPiece(state, slotOf(id), piece);
}

function readScenery(
  fn: string,
  state: LevelState,
  options: BoxOptions | MeshOptions,
): PieceSettings {
  const settings = isMeshOptions(options)
    ? readMeshOptions(fn, options, state.passedKeys.mesh)
    : readBoxOptions(fn, options, state.passedKeys.box);
  if (options.spin || (options.velocity && !isZero(options.velocity))) {
    throw new RangeError(`${fn}: scenery cannot have a velocity or a spin. Use addBox or addMesh.`);
  }
  return settings;
}

function addPiece(
  fn: string,
  state: LevelState,
  settings: PieceSettings,
  options: SurfaceOptions,
): BoxId {
  const { slots } = state;
  if (slots.count >= MAX_COUNT) {
    reject(fn, 'the number of boxes', `at most ${MAX_COUNT}`, slots.count + 1);
  }
  const slot = claimSlot(slots);
  const piece = createPiece(slotId(slots, slot), settings);
  putPiece(state, slot, piece);
  setMotion(state, piece, options);
  return piece.id;
}
