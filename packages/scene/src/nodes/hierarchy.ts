import type { Result } from '@hillock/core';
import {
  checkBoolean,
  checkKeys,
  checkString,
  type Keys,
  OK,
  refuse,
} from '@hillock/core/internal';
import { Local } from '../compose';
import { decomposeRelative } from './decompose';
import {
  attach,
  detach,
  idOf,
  type NodeId,
  type NodeTable,
  nextInSubtree,
  parentSlotOf,
  type Scene,
  slotOf,
  slotsInSubtree,
} from './scene';
import { refreshWorld } from './world';

/** Why `setParent` refused. Only `'cycle'` can happen without `keepWorld`. */
export type ReparentRefusal = 'cycle' | 'shear' | 'zero-scale';

/** Options of `setParent`. */
export interface ReparentOptions {
  /** Change the local transform so that the node stays where it is in the world. */
  readonly keepWorld?: boolean;
}

const KEYS: Keys<ReparentOptions> = { keepWorld: 0 };

/** Makes a node the last child of `parent`, or the last root. A refusal changes nothing. */
export function setParent(
  scene: Scene,
  node: NodeId,
  parent: NodeId | null,
  options: ReparentOptions = {},
): Result<ReparentRefusal> {
  const table = scene.internal;
  const slot = slotOf('setParent', table, node);
  const parentSlot = parentSlotOf('setParent', table, parent);
  checkKeys('setParent', 'options', options, KEYS, { worldpositionstays: 'keepWorld' });
  const { keepWorld = false } = options;
  checkBoolean('setParent', 'keepWorld', keepWorld);

  if (parentSlot === table.parents[slot]) return OK;
  if (contains(table, slot, parentSlot)) return refuse('cycle');
  if (keepWorld) {
    refreshWorld(scene, slot);
    refreshWorld(scene, parentSlot);
    const local = decomposeRelative(table, slot, parentSlot);
    if (typeof local === 'string') return refuse(local);
    table.locals.set(local, slot * Local.Size);
  }
  detach(table, slot);
  attach(table, slot, parentSlot);
  return OK;
}

/** A node's parent, or `null` for a root. */
export function getParent(scene: Scene, node: NodeId): NodeId | null {
  const table = scene.internal;
  const parent = table.parents[slotOf('getParent', table, node)];
  return parent === 0 ? null : idOf(table, parent);
}

/** A node's children in the order they were attached. `null` gives the roots. */
export function listChildren(scene: Scene, parent: NodeId | null): NodeId[] {
  const table = scene.internal;
  const children: NodeId[] = [];
  const first = table.firstChildren[parentSlotOf('listChildren', table, parent)];
  for (let slot = first; slot !== 0; slot = table.nextSiblings[slot]) {
    children.push(idOf(table, slot));
  }
  return children;
}

/** `root` and all under it, depth first, each node before its children. `null` gives all nodes. */
export function listSubtree(scene: Scene, root: NodeId | null): NodeId[] {
  const table = scene.internal;
  const top = rootSlotOf('listSubtree', table, root);
  return slotsInSubtree(table, top).map((slot) => idOf(table, slot));
}

/** The first node of `listSubtree(scene, root)` that has this name, or `null`. */
export function findNode(scene: Scene, name: string, root: NodeId | null = null): NodeId | null {
  const table = scene.internal;
  checkString('findNode', 'name', name);
  const top = rootSlotOf('findNode', table, root);
  for (let slot = top || table.firstChildren[0]; slot; slot = nextInSubtree(table, slot, top)) {
    if (table.names[slot] === name) return idOf(table, slot);
  }
  return null;
}

/**
 * The first node reached from `root` by a path of child names, such as `'body/arm/hand'`, or `null`.
 * Give the path as a list when a name has a slash in it.
 */
export function findNodeByPath(
  scene: Scene,
  path: string | readonly string[],
  root: NodeId | null = null,
): NodeId | null {
  const table = scene.internal;
  const names = Array.isArray(path)
    ? path.map((name, i) => checkString('findNodeByPath', `path[${i}]`, name))
    : checkString('findNodeByPath', 'path', path as string).split('/');
  // Siblings may share a name, so every match goes on to the next level.
  let matches = [rootSlotOf('findNodeByPath', table, root)];
  for (const name of names) {
    const parents = matches;
    matches = [];
    for (const parent of parents) {
      for (let slot = table.firstChildren[parent]; slot !== 0; slot = table.nextSiblings[slot]) {
        if (table.names[slot] === name) matches.push(slot);
      }
    }
  }
  return matches[0] ? idOf(table, matches[0]) : null;
}

function rootSlotOf(fn: string, table: NodeTable, root: NodeId | null): number {
  return root === null ? 0 : slotOf(fn, table, root, 'root');
}

/**
 * Whether `slot` is `root` or under it. A descendant is fewer steps below `root` than the subtree
 * has nodes, so walking both at once ends soon when either the climb or the subtree is short.
 */
function contains(table: NodeTable, root: number, slot: number): boolean {
  let inside = root;
  for (let above = slot; above !== 0 && inside !== 0; above = table.parents[above]) {
    if (above === root) return true;
    inside = nextInSubtree(table, inside, root);
  }
  return false;
}
