import type { Vec3 } from '@hillock/core';
import { resized } from '@hillock/core/internal';
import type { mat4, vec3 } from 'gl-matrix';
import { composeWorlds, copyWorld, uploadWorld, World } from '../compose';
import { createMat4, type Mat4 } from '../matrix';
import { markMoved, type NodeId, type NodeTable, type Scene, slotOf } from './scene';

/** The most ancestors that one read visits before a whole update is the better bet. */
const MAX_READ_DEPTH = 64;

/** Once this share of the slots has moved, a sweep over them all is faster: it reads memory in order. */
const SWEEP_SHARE = 1 / 8;

/** Brings every world matrix up to date. It costs in proportion to the subtrees that changed. */
export function updateScene(scene: Scene): void {
  const table = scene.internal;
  if (table.movedCount === 0) return;
  growWorlds(table);
  if (table.movedCount < table.slots.end - 1) markDescendants(table);
  const count = orderParentsFirst(table);
  const { order, worlds, upload } = table;
  composeWorlds(table.locals, table.parents, order, count, worlds);
  if (upload) {
    for (let i = 0; i < count; i++) uploadWorld(worlds, order[i], upload, order[i] - 1);
  }
  table.movedCount = table.readCost = 0;
}

/** A copy of a node's world matrix. It is always current, with or without `updateScene`. */
export function getWorldMatrix<Out extends mat4 = Mat4>(
  scene: Scene,
  node: NodeId,
  out: Out = createMat4() as Out,
): Out {
  const slot = slotOf('getWorldMatrix', scene.internal, node);
  refreshWorld(scene, slot);
  copyWorld(scene.internal.worlds, slot, out);
  return out;
}

/** Where a node is in the world. It is always current. */
export function getWorldPosition<Out extends vec3 = Vec3>(
  scene: Scene,
  node: NodeId,
  out: Out = [0, 0, 0] as Out,
): Out {
  const slot = slotOf('getWorldPosition', scene.internal, node);
  refreshWorld(scene, slot);
  for (let i = 0; i < 3; i++) out[i] = scene.internal.worlds[slot * World.Size + World.Origin + i];
  return out;
}

/**
 * All world matrices, current and ready to upload: 16 numbers at each `getMatrixIndex`. An unused
 * index has zero scale. The array is the scene's own, and adding nodes may replace it.
 */
export function getWorldMatrices(scene: Scene): Float32Array<ArrayBuffer> {
  updateScene(scene);
  const table = scene.internal;
  const count = table.slots.end - 1;
  if (!table.upload) {
    table.upload = new Float32Array(table.parents.length * 16);
    for (let i = 0; i < count; i++) uploadWorld(table.worlds, i + 1, table.upload, i);
  }
  if (!table.uploadInUse || table.uploadInUse.length !== count * 16) {
    table.uploadInUse = table.upload.subarray(0, count * 16);
  }
  return table.uploadInUse;
}

/** Which matrix of `getWorldMatrices` is this node's. It stays the same for the node's life. */
export function getMatrixIndex(scene: Scene, node: NodeId): number {
  return slotOf('getMatrixIndex', scene.internal, node) - 1;
}

/**
 * Makes one world matrix current by way of its ancestors alone, so that moving a large subtree and
 * reading one node is cheap. Once such reads have cost as much as an update could, it updates.
 */
export function refreshWorld(scene: Scene, slot: number): void {
  const table = scene.internal;
  if (table.movedCount === 0) return;
  growWorlds(table);
  const { order, parents, isMoved } = table;
  let depth = 0;
  let staleCount = 0;
  for (let at = slot; at !== 0 && depth < MAX_READ_DEPTH; at = parents[at]) {
    order[depth++] = at;
    if (isMoved[at] === 1) staleCount = depth;
  }
  table.readCost += depth;
  if (depth === MAX_READ_DEPTH || table.readCost > scene.nodeCount) {
    updateScene(scene);
  } else {
    reverse(order, 0, staleCount);
    composeWorlds(table.locals, parents, order, staleCount, table.worlds);
  }
}

/** Matrices are half of a scene's memory, and building a scene would copy them again and again. */
function growWorlds(table: NodeTable): void {
  const capacity = table.parents.length;
  if (table.order.length === capacity) return;
  table.worlds = resized(table.worlds, capacity * World.Size);
  table.order = new Int32Array(capacity);
}

function markDescendants(table: NodeTable): void {
  const { moved, firstChildren, nextSiblings } = table;
  for (let i = 0; i < table.movedCount; i++) {
    for (let child = firstChildren[moved[i]]; child !== 0; child = nextSiblings[child]) {
      markMoved(table, child);
    }
  }
}

/** Moves the marked slots into `order`, each after its marked ancestors, and counts them. */
function orderParentsFirst(table: NodeTable): number {
  const { moved, isMoved, parents, order } = table;
  const sweep = table.movedCount > table.slots.end * SWEEP_SHARE;
  const end = sweep ? table.slots.end : table.movedCount;
  let count = 0;
  for (let i = 0; i < end; i++) {
    const start = count;
    for (let slot = sweep ? i : moved[i]; isMoved[slot] === 1; slot = parents[slot]) {
      isMoved[slot] = 0;
      order[count++] = slot;
    }
    if (count - start > 1) reverse(order, start, count);
  }
  return count;
}

function reverse(list: Int32Array, start: number, end: number): void {
  for (let low = start, high = end - 1; low < high; low++, high--) {
    const kept = list[low];
    list[low] = list[high];
    list[high] = kept;
  }
}
