import {
  claimSlot,
  createSlots,
  findSlot,
  type Id,
  MAX_SLOTS,
  type PassedKeys,
  reject,
  resized,
  type Slots,
  slotId,
  type Unlocked,
} from '@hillock/core/internal';
import { Local, World } from '../compose';

/** Names one node of one scene. Once the node is removed, its id never names another. */
export type NodeId = Id<'node'>;

/** A forest of named nodes, each with a translation, a rotation and a scale. */
export interface Scene {
  readonly nodeCount: number;
  /** Not API: it may change in any release. */
  readonly internal: NodeTable;
}

/**
 * One entry a slot. Slot 0 is a hidden parent of all roots, with the identity as its world matrix.
 * In the links it also means "none".
 */
export interface NodeTable {
  slots: Slots;
  names: string[];
  /** When each node was made. Slots are reused, so their order does not tell. */
  births: Float64Array;
  birthCount: number;
  parents: Int32Array;
  firstChildren: Int32Array;
  lastChildren: Int32Array;
  nextSiblings: Int32Array;
  previousSiblings: Int32Array;
  /** Ten numbers a node, laid out as a pose. */
  locals: Float64Array;
  /** Twelve numbers a node: a matrix without its bottom row. It grows only when it is next computed. */
  worlds: Float64Array;
  /** The slots changed since the last update, as a list and as a flag for each. */
  moved: Int32Array;
  movedCount: number;
  isMoved: Uint8Array;
  /** Scratch: the slots to recompute, parents first. */
  order: Int32Array;
  /** Ancestors that single reads have visited since the last update. */
  readCost: number;
  /** World matrices for upload, kept only once they have been asked for. */
  upload: Float32Array<ArrayBuffer> | null;
  uploadInUse: Float32Array<ArrayBuffer> | null;
  /** Those of `addNode`'s options. */
  readonly passedKeys: PassedKeys;
}

const MAX_NODES = MAX_SLOTS - 1;

/** Creates an empty scene. */
export function createScene(): Scene {
  const capacity = 16;
  const table: NodeTable = {
    slots: createSlots(),
    names: [''],
    births: new Float64Array(capacity),
    birthCount: 0,
    parents: new Int32Array(capacity),
    firstChildren: new Int32Array(capacity),
    lastChildren: new Int32Array(capacity),
    nextSiblings: new Int32Array(capacity),
    previousSiblings: new Int32Array(capacity),
    locals: new Float64Array(capacity * Local.Size),
    worlds: new Float64Array(capacity * World.Size),
    moved: new Int32Array(capacity),
    movedCount: 0,
    isMoved: new Uint8Array(capacity),
    order: new Int32Array(capacity),
    readCost: 0,
    upload: null,
    uploadInUse: null,
    passedKeys: [],
  };
  claimSlot(table.slots);
  table.worlds[0] = table.worlds[4] = table.worlds[8] = 1;
  return { nodeCount: 0, internal: table };
}

/** The slot of a live node. Anything else throws. */
export function slotOf(fn: string, table: NodeTable, node: NodeId, name = 'node'): number {
  const slot = findSlot(table.slots, node);
  if (slot <= 0) reject(fn, name, 'a node of this scene', node);
  return slot;
}

/** Like `slotOf`, where `null` is the parent of the roots. */
export function parentSlotOf(fn: string, table: NodeTable, parent: NodeId | null): number {
  return parent === null ? 0 : slotOf(fn, table, parent, 'parent');
}

export function idOf(table: NodeTable, slot: number): NodeId {
  return slotId(table.slots, slot);
}

/** Makes room for `count` more nodes, or throws. */
export function reserveNodes(fn: string, scene: Scene, count: number): void {
  const table = scene.internal;
  const total = scene.nodeCount + count;
  if (total > MAX_NODES) reject(fn, 'the node count', `at most ${MAX_NODES}`, total);
  // A retired slot is never reused, so the end can pass the count.
  const needed = table.slots.end + count;
  if (needed > table.parents.length) grow(table, Math.max(needed, table.parents.length * 2));
}

function grow(table: NodeTable, capacity: number): void {
  table.births = resized(table.births, capacity);
  table.parents = resized(table.parents, capacity);
  table.firstChildren = resized(table.firstChildren, capacity);
  table.lastChildren = resized(table.lastChildren, capacity);
  table.nextSiblings = resized(table.nextSiblings, capacity);
  table.previousSiblings = resized(table.previousSiblings, capacity);
  table.locals = resized(table.locals, capacity * Local.Size);
  table.moved = resized(table.moved, capacity);
  table.isMoved = resized(table.isMoved, capacity);
  table.upload = table.uploadInUse = null;
}

/** Takes a reserved slot. The caller writes its transform and attaches it. */
export function claimNode(scene: Scene, name: string): number {
  const table = scene.internal;
  const slot = claimSlot(table.slots);
  table.names[slot] = name;
  table.births[slot] = table.birthCount++;
  (scene as Unlocked<Scene>).nodeCount++;
  return slot;
}

export function markMoved(table: NodeTable, slot: number): void {
  if (table.isMoved[slot] === 1) return;
  table.isMoved[slot] = 1;
  table.moved[table.movedCount++] = slot;
}

/** Makes a detached slot the last child of `parent`. */
export function attach(table: NodeTable, slot: number, parent: number): void {
  const last = table.lastChildren[parent];
  if (last === 0) table.firstChildren[parent] = slot;
  else table.nextSiblings[last] = slot;
  table.lastChildren[parent] = slot;
  table.parents[slot] = parent;
  table.previousSiblings[slot] = last;
  table.nextSiblings[slot] = 0;
  markMoved(table, slot);
}

export function detach(table: NodeTable, slot: number): void {
  const parent = table.parents[slot];
  const previous = table.previousSiblings[slot];
  const next = table.nextSiblings[slot];
  if (previous === 0) table.firstChildren[parent] = next;
  else table.nextSiblings[previous] = next;
  if (next === 0) table.lastChildren[parent] = previous;
  else table.previousSiblings[next] = previous;
  table.parents[slot] = 0;
}

/** The slot after `slot` in a depth-first walk under `root`, or 0 at the end. */
export function nextInSubtree(table: NodeTable, slot: number, root: number): number {
  if (table.firstChildren[slot] !== 0) return table.firstChildren[slot];
  for (let at = slot; at !== root; at = table.parents[at]) {
    if (table.nextSiblings[at] !== 0) return table.nextSiblings[at];
  }
  return 0;
}

/** `root` and all under it, depth first. The hidden slot 0 gives every node, and not itself. */
export function slotsInSubtree(table: NodeTable, root: number): number[] {
  const slots: number[] = [];
  for (let slot = root || table.firstChildren[0]; slot; slot = nextInSubtree(table, slot, root)) {
    slots.push(slot);
  }
  return slots;
}

export function slotsByBirth(table: NodeTable): number[] {
  return slotsInSubtree(table, 0).sort((a, b) => table.births[a] - table.births[b]);
}
