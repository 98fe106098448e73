import { checkKeys, type Keys, reject } from '@hillock/core/internal';
import { Local } from '../compose';
import {
  attach,
  claimNode,
  idOf,
  type NodeId,
  type NodeTable,
  parentSlotOf,
  reserveNodes,
  type Scene,
  slotOf,
  slotsInSubtree,
} from './scene';

/** A copy of a subtree that any scene can instantiate. It shares nothing with any node. */
export interface Prefab {
  readonly nodeCount: number;
  /** Not API: it may change in any release. */
  readonly internal: { names: string[]; parents: Int32Array; transforms: Float64Array };
}

/** Options of `instantiate`. */
export interface InstantiateOptions {
  readonly parent?: NodeId | null;
}

const KEYS: Keys<InstantiateOptions> = { parent: 0 };

/** Copies the names, transforms and shape of `root` and all under it. */
export function capturePrefab(scene: Scene, root: NodeId): Prefab {
  return capture(scene.internal, slotOf('capturePrefab', scene.internal, root, 'root'));
}

/** Adds a copy of a prefab and returns its root. `listSubtree` gives every copy in one order. */
export function instantiate(
  scene: Scene,
  prefab: Prefab,
  options: InstantiateOptions = {},
): NodeId {
  if (!prefab?.internal?.transforms) {
    reject('instantiate', 'prefab', 'a prefab', prefab, 'prefab');
  }
  checkKeys('instantiate', 'options', options, KEYS);
  const parent = parentSlotOf('instantiate', scene.internal, options.parent ?? null);
  return build('instantiate', scene, prefab, parent);
}

/** Copies a subtree. The copy is the last sibling of its source. */
export function cloneNode(scene: Scene, root: NodeId): NodeId {
  const table = scene.internal;
  const slot = slotOf('cloneNode', table, root, 'root');
  return build('cloneNode', scene, capture(table, slot), table.parents[slot]);
}

function capture(table: NodeTable, root: number): Prefab {
  const slots = slotsInSubtree(table, root);
  const parents = new Int32Array(slots.length);
  const transforms = new Float64Array(slots.length * Local.Size);
  for (let index = 0; index < slots.length; index++) {
    const slot = slots[index];
    // Depth first, a node's parent is the node before it or an ancestor of that one.
    let parent = index - 1;
    while (parent >= 0 && slots[parent] !== table.parents[slot]) parent = parents[parent];
    parents[index] = parent;
    for (let i = 0; i < Local.Size; i++)
      transforms[index * Local.Size + i] = table.locals[slot * Local.Size + i];
  }
  const names = slots.map((slot) => table.names[slot]);
  return { nodeCount: slots.length, internal: { names, parents, transforms } };
}

function build(fn: string, scene: Scene, prefab: Prefab, parent: number): NodeId {
  reserveNodes(fn, scene, prefab.nodeCount);
  const table = scene.internal;
  const { names, parents, transforms } = prefab.internal;
  const slots = new Array<number>(prefab.nodeCount);
  for (let index = 0; index < prefab.nodeCount; index++) {
    const slot = claimNode(scene, names[index]);
    slots[index] = slot;
    for (let i = 0; i < Local.Size; i++)
      table.locals[slot * Local.Size + i] = transforms[index * Local.Size + i];
    attach(table, slot, index === 0 ? parent : slots[parents[index]]);
  }
  return idOf(table, slots[0]);
}
