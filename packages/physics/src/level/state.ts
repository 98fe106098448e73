// What a level holds, and keeping its index in step with that.
import { createSlots, findSlot, MAX_SLOTS, reject, type Slots } from '@hillock/core/internal';
import { createTree, insertLeaf, leafCovers, removeLeaf, type Tree } from '../broad-phase/tree';
import { createBounds } from '../vectors';
import { type MeshStore, releaseMesh, retainMesh } from './mesh-store';
import { createPiece, type Piece, type PieceSettings, radiusOf } from './piece';

/** The boxes and meshes that bodies, rays and projectiles run into. */
export interface Level {
  /** Not API: it may change in any release. */
  readonly internal: LevelState;
}

export interface LevelState {
  scenery: Piece[];
  slots: Slots;
  /** By slot. */
  pieces: (Piece | null)[];
  /** The pieces that have a `motion`, and until the next step, some that have been replaced. */
  moving: Piece[];
  /** Counts the level's steps, so that a body feels each of them once. */
  tick: number;
  /** The seconds that the last one took. */
  lastDt: number;
  still: Tree<Piece>;
  restless: Tree<Piece>;
  meshes: MeshStore;
  /** What a body remembers the level by, without holding on to all of it. */
  token: object;
  /** Working memory, which each user of the level makes when it needs it. */
  scratch: { mover: unknown; cast: unknown; crowd: unknown; character: unknown };
}

/** Leaves are this much larger than their pieces, so that rounding never hides one from a walk. */
const LEAF_PADDING = 1e-5;

/** A moving piece's leaf has room for this many more steps like the last. */
const STEPS_AHEAD = 8;

const region = /* @__PURE__ */ createBounds();

export function createState(): LevelState {
  return {
    scenery: [],
    slots: createSlots(),
    pieces: [],
    moving: [],
    tick: 0,
    lastDt: 0,
    still: createTree(),
    restless: createTree(),
    meshes: { byHash: new Map(), unused: [] },
    token: {},
    scratch: { mover: null, cast: null, crowd: null, character: null },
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

/** The scenery in the order given, then the rest by slot. */
export function listPieces({ scenery, pieces }: LevelState): Piece[] {
  return [...scenery, ...pieces].filter((piece) => piece !== null);
}

export function setScenery(state: LevelState, scenery: PieceSettings[]): void {
  for (const piece of state.scenery) leave(state, piece);
  state.scenery = scenery.map((settings, i) => createPiece(i + 1, settings));
  for (const piece of state.scenery) enter(state, piece);
}

/** Replaces whatever is in `slot`. */
export function putPiece(state: LevelState, slot: number, piece: Piece | null): void {
  const old = state.pieces[slot];
  if (old) leave(state, old);
  state.pieces[slot] = piece;
  if (!piece) return;
  piece.restless = !!old || !!piece.motion;
  if (piece.motion) state.moving.push(piece);
  enter(state, piece);
}

/** Follows a piece that has been given a motion, or has just made one. */
export function reindex(state: LevelState, piece: Piece): void {
  state.restless.edits++;
  if (piece.restless && leafCovers(state.restless, piece, boundTrail(piece, 0))) return;
  removeLeaf(treeOf(state, piece), piece);
  piece.restless = true;
  insertLeaf(state.restless, piece, boundTrail(piece, STEPS_AHEAD));
}

function enter(state: LevelState, piece: Piece): void {
  if (piece.mesh) retainMesh(state.meshes, piece.mesh);
  insertLeaf(treeOf(state, piece), piece, boundTrail(piece, STEPS_AHEAD));
}

function leave(state: LevelState, piece: Piece): void {
  if (piece.mesh) releaseMesh(state.meshes, piece.mesh, state.tick);
  removeLeaf(treeOf(state, piece), piece);
  piece.motion = null;
}

function treeOf(state: LevelState, piece: Piece): Tree<Piece> {
  return piece.restless ? state.restless : state.still;
}

/** Bounds all that a piece passed through in its last step, so that bodies in its way find it. */
function boundTrail(piece: Piece, stepsAhead: number): number[] {
  const { bounds, center, motion } = piece;
  const radius = motion?.turn ? radiusOf(piece) * (stepsAhead > 0 ? Math.SQRT2 : 1) : 0;
  for (let axis = 0; axis < 3; axis++) {
    const shift = motion ? motion.shift[axis] : 0;
    const isRound = radius > 0 && axis !== 1;
    const least = isRound ? center[axis] - radius : bounds[axis];
    const greatest = isRound ? center[axis] + radius : bounds[axis + 3];
    region[axis] = least + Math.min(-shift, shift * stepsAhead) - LEAF_PADDING;
    region[axis + 3] = greatest + Math.max(-shift, shift * stepsAhead) + LEAF_PADDING;
  }
  return region;
}
