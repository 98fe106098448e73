import {
  checkSlips,
  checkString,
  findSlot,
  type Keys,
  releaseSlot,
  type Unlocked,
} from '@hillock/core/internal';
import type { ReadonlyQuat, ReadonlyVec3 } from 'gl-matrix';
import { Local } from '../compose';
import {
  attach,
  claimNode,
  detach,
  idOf,
  markMoved,
  type NodeId,
  parentSlotOf,
  reserveNodes,
  type Scene,
  slotOf,
  slotsByBirth,
} from './scene';
import { checkRotation, checkTriple, writeTriple } from './transform';

/** What `addNode` takes. The transform defaults to the identity. */
export interface NodeOptions {
  /** It need not be unique. */
  readonly name?: string;
  readonly parent?: NodeId | null;
  readonly translation?: ReadonlyVec3;
  readonly rotation?: ReadonlyQuat;
  readonly scale?: ReadonlyVec3;
}

const KEYS: Keys<NodeOptions> = { name: 0, parent: 0, translation: 0, rotation: 0, scale: 0 };
const OTHER_NAMES = {
  position: 'translation',
  pos: 'translation',
  location: 'translation',
  quaternion: 'rotation',
  rotationquaternion: 'rotation',
  scaling: 'scale',
};

/** Adds a node as the last child of its parent. */
export function addNode(scene: Scene, options: NodeOptions = {}): NodeId {
  const table = scene.internal;
  checkSlips('addNode', 'options', options, KEYS, OTHER_NAMES, table.passedKeys);
  const { name = '', parent = null, translation, rotation, scale } = options;
  checkString('addNode', 'name', name);
  const parentSlot = parentSlotOf('addNode', table, parent);
  if (translation !== undefined) checkTriple('addNode', 'translation', translation);
  if (rotation !== undefined) checkRotation('addNode', rotation);
  if (scale !== undefined) checkTriple('addNode', 'scale', scale);
  reserveNodes('addNode', scene, 1);

  const slot = claimNode(scene, name);
  const at = slot * Local.Size;
  const { locals } = table;
  // A free slot is all zeros.
  if (translation) writeTriple(locals, at, translation);
  if (rotation) writeTriple(locals, at + Local.Rotation, rotation);
  locals[at + Local.Rotation + 3] = rotation ? rotation[3] : 1;
  for (let i = 0; i < 3; i++) locals[at + Local.Scale + i] = scale ? scale[i] : 1;
  attach(table, slot, parentSlot);
  return idOf(table, slot);
}

/** Removes a node and its whole subtree. */
export function removeNode(scene: Scene, node: NodeId): void {
  const table = scene.internal;
  let slot = slotOf('removeNode', table, node);
  detach(table, slot);
  while (slot !== 0) {
    while (table.firstChildren[slot] !== 0) slot = table.firstChildren[slot];
    const parent = table.parents[slot];
    if (parent !== 0) detach(table, slot);
    // A free slot collapses to a point, so that drawing all of `getWorldMatrices` skips it.
    for (let i = 0; i < Local.Size; i++) table.locals[slot * Local.Size + i] = 0;
    markMoved(table, slot);
    table.names[slot] = '';
    releaseSlot(table.slots, slot);
    (scene as Unlocked<Scene>).nodeCount--;
    slot = parent;
  }
}

/** Whether `node` is in the scene. It never throws. */
export function hasNode(scene: Scene, node: NodeId): boolean {
  return findSlot(scene.internal.slots, node) > 0;
}

/** Every node in order of creation, which is also the order of `encodeScene`. */
export function listNodes(scene: Scene): NodeId[] {
  return slotsByBirth(scene.internal).map((slot) => idOf(scene.internal, slot));
}

/** A node's name, which is `''` unless it was given one. */
export function getName(scene: Scene, node: NodeId): string {
  return scene.internal.names[slotOf('getName', scene.internal, node)];
}

/** Renames a node. */
export function setName(scene: Scene, node: NodeId, name: string): void {
  const slot = slotOf('setName', scene.internal, node);
  scene.internal.names[slot] = checkString('setName', 'name', name);
}
