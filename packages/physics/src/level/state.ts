// What a level holds, and keeping its index in step with that.
import {
  createSlots,
  findSlot,
  MAX_SLOTS,
  type PassedKeys,
  reject,
  type Slots,
} from '@hillock/core/internal';
import { createTree, insertLeaf, leafCovers, removeLeaf, type Tree } from '../broad-phase/tree';
import { Bound, type Bounds, createBounds } from '../shapes/bounds';
import { createHullCache, type HullCache } from './hull-cache';
import { type MeshStore, releaseMesh, retainMesh } from './mesh-store';
import { createPiece, type Piece, type PieceSettings, radiusOf } from './piece';
import type { SavedScenery } from './records';

/** The boxes and meshes that bodies, rays and projectiles run into. */
export interface Level {
  /** Not API: it may change in any release. */
  readonly internal: LevelState;
}

export interface LevelState {
  scenery: Piece[];
  /** Null until a save needs it. */
  savedScenery: SavedScenery | null;
  slots: Slots;
  /** By slot. */
  pieces: (Piece | null)[];
  /** The pieces that have a `motion`, and until the next step, some that have been replaced. */
  moving: Piece[];
  /** Counts the level's steps, so that a body feels each of them once. */
  tick: number;
  /** The seconds that the last one took. */
  lastDt: number;
  /** Two trees, so that what moves never makes a body look again at all that does not. */
  still: Tree<Piece>;
  moved: Tree<Piece>;
  meshes: MeshStore;
  hulls: HullCache;
  /** What a body remembers the level by, without holding on to all of it. */
  token: object;
  passedKeys: { box: PassedKeys; mesh: PassedKeys; filter: PassedKeys };
  scratch: { region: Bounds; found: Piece[] };
  /** The working memory of the level's users. Each makes its own when it first needs it. */
  users: { mover: unknown; cast: unknown; crowd: unknown; character: unknown };
}

/** A moving piece's leaf has room for this many more steps like the last. */
const STEPS_AHEAD = 8;

export function createState(): LevelState {
  return {
    scenery: [],
    savedScenery: null,
    slots: createSlots(),
    pieces: [],
    moving: [],
    tick: 0,
    lastDt: 0,
    still: createTree(),
    moved: createTree(),
    meshes: { byHash: new Map(), unused: [] },
    hulls: createHullCache(),
    token: {},
    passedKeys: { box: [], mesh: [], filter: [] },
    scratch: { region: createBounds(), found: [] },
    users: { mover: null, cast: null, crowd: null, character: null },
  };
}

export function stateOf(fn: string, level: Level): LevelState {
  if (!level?.internal?.still) reject(fn, 'level', 'a level', level, 'level');
  return level.internal;
}

export function findPiece({ scenery, pieces, slots }: LevelState, id: number): Piece | undefined {
  if (typeof id === 'number' && id < MAX_SLOTS) return scenery[id - 1];
  return pieces[findSlot(slots, id)] ?? undefined;
}

/** The piece that a user names in order to change it. */
export function changeablePiece(fn: string, state: LevelState, id: number): Piece {
  const piece = findPiece(state, id) ?? reject(fn, 'id', 'a box in the level', id);
  return id < MAX_SLOTS ? reject(fn, 'id', 'a box that is not scenery', id) : piece;
}

/** The scenery in the order given, then the rest by slot. */
export function listPieces({ scenery, pieces }: LevelState): Piece[] {
  return [...scenery, ...pieces].filter((piece) => piece !== null);
}

export function setScenery(state: LevelState, scenery: PieceSettings[]): void {
  for (const piece of state.scenery) leave(state, piece);
  state.scenery = scenery.map((settings, i) => createPiece(i + 1, settings));
  state.savedScenery = null;
  for (const piece of state.scenery) enter(state, piece);
}

/** Replaces whatever is in `slot`. */
export function putPiece(state: LevelState, slot: number, piece: Piece | null): void {
  const old = state.pieces[slot];
  if (old) leave(state, old);
  state.pieces[slot] = piece;
  if (!piece) return;
  piece.hasMoved = !!old || !!piece.motion;
  if (piece.motion) state.moving.push(piece);
  enter(state, piece);
}

/** Follows a piece that has just moved. */
export function reindex(state: LevelState, piece: Piece): void {
  state.moved.edits++;
  if (piece.placement) piece.placement.stamp = ++state.hulls.lastStamp;
  if (piece.hasMoved && leafCovers(state.moved, piece, boundTrail(state, piece, 0))) return;
  removeLeaf(treeOf(state, piece), piece);
  piece.hasMoved = true;
  insertLeaf(state.moved, piece, boundTrail(state, piece, STEPS_AHEAD));
}

function enter(state: LevelState, piece: Piece): void {
  if (piece.mesh) retainMesh(state.meshes, piece.mesh);
  if (piece.placement) piece.placement.stamp = ++state.hulls.lastStamp;
  insertLeaf(treeOf(state, piece), piece, boundTrail(state, piece, STEPS_AHEAD));
}

function leave(state: LevelState, piece: Piece): void {
  if (piece.mesh) releaseMesh(state.meshes, piece.mesh, state.tick);
  removeLeaf(treeOf(state, piece), piece);
  piece.motion = null;
}

function treeOf(state: LevelState, piece: Piece): Tree<Piece> {
  return piece.hasMoved ? state.moved : state.still;
}

/** Bounds all that a piece passed through in its last step, so that bodies in its way find it. */
function boundTrail({ scratch }: LevelState, piece: Piece, stepsAhead: number): Bounds {
  const { bounds, center, motion } = piece;
  if (!motion) return bounds;
  const radius = motion.turn ? radiusOf(piece) * (stepsAhead > 0 ? Math.SQRT2 : 1) : 0;
  for (let axis = 0; axis < 3; axis++) {
    const shift = motion.shift[axis];
    const isRound = radius > 0 && axis !== 1;
    const least = isRound ? center[axis] - radius : bounds[Bound.MinX + axis];
    const greatest = isRound ? center[axis] + radius : bounds[Bound.MaxX + axis];
    scratch.region[Bound.MinX + axis] = least + Math.min(-shift, shift * stepsAhead);
    scratch.region[Bound.MaxX + axis] = greatest + Math.max(-shift, shift * stepsAhead);
  }
  return scratch.region;
}
