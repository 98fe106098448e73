// A priority queue: a binary heap, and a stack for entries that tie with the one last taken.
// On a grid ties are common, and taking the newest first heads straight for the goal.
import { resized } from '@hillock/core/internal';

export interface Queue {
  keys: Float64Array;
  items: Int32Array;
  size: number;
  ties: Int32Array;
  tieCount: number;
  /** The key of the entry last taken. A lower key counts as equal to it. */
  level: number;
}

/** What `dequeue` gives when nothing is left. */
export const NONE = -1;

export function createQueue(): Queue {
  return {
    keys: new Float64Array(16),
    items: new Int32Array(16),
    size: 0,
    ties: new Int32Array(16),
    tieCount: 0,
    level: -Infinity,
  };
}

export function clearQueue(queue: Queue): void {
  queue.size = 0;
  queue.tieCount = 0;
  queue.level = -Infinity;
}

/** Kept tiny so that it is always inlined: a fraction passed to a real call is allocated. */
export function enqueue(queue: Queue, item: number, key: number): void {
  queue.keys[queue.size] = key;
  placeLast(queue, item);
}

export function dequeue(queue: Queue): number {
  if (queue.tieCount > 0) return queue.ties[--queue.tieCount];
  if (queue.size === 0) return NONE;
  const { keys, items } = queue;
  const first = items[0];
  queue.level = keys[0];

  const size = --queue.size;
  const key = keys[size];
  let at = 0;
  for (let child = 1; child < size; child = 2 * at + 1) {
    // Which child is lower is a coin toss, so it is added and not branched on.
    child += +(keys[child + 1] < keys[child]);
    if (keys[child] >= key) break;
    keys[at] = keys[child];
    items[at] = items[child];
    at = child;
  }
  keys[at] = key;
  items[at] = items[size];
  return first;
}

function placeLast(queue: Queue, item: number): void {
  const { keys, items } = queue;
  let at = queue.size;
  const key = keys[at];
  if (key <= queue.level) {
    if (queue.tieCount === queue.ties.length) queue.ties = resized(queue.ties, queue.tieCount * 2);
    queue.ties[queue.tieCount++] = item;
    return;
  }
  while (at > 0) {
    const parent = (at - 1) >> 1;
    if (keys[parent] <= key) break;
    keys[at] = keys[parent];
    items[at] = items[parent];
    at = parent;
  }
  keys[at] = key;
  items[at] = item;
  if (++queue.size === keys.length) {
    queue.keys = resized(keys, queue.size * 2);
    queue.items = resized(items, queue.size * 2);
  }
}
