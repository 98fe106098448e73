// A binary min-heap of whole numbers.
import { resized } from '@hillock/core/internal';

export interface Heap {
  keys: Float64Array;
  items: Int32Array;
  size: number;
}

export function createHeap(): Heap {
  return { keys: new Float64Array(16), items: new Int32Array(16), size: 0 };
}

/** `Infinity` when it is empty. */
export function leastKey({ keys, size }: Heap): number {
  return size > 0 ? keys[0] : Infinity;
}

export function push(heap: Heap, item: number, key: number): void {
  if (heap.size === heap.keys.length) grow(heap);
  const { keys, items } = heap;
  let at = heap.size++;
  for (let parent = (at - 1) >> 1; at > 0 && keys[parent] > key; parent = (at - 1) >> 1) {
    keys[at] = keys[parent];
    items[at] = items[parent];
    at = parent;
  }
  keys[at] = key;
  items[at] = item;
}

/** Takes the item with the least key from a heap that is not empty. */
export function pop(heap: Heap): number {
  const { keys, items } = heap;
  const first = items[0];
  const size = --heap.size;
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

function grow(heap: Heap): void {
  heap.keys = resized(heap.keys, heap.size * 2);
  heap.items = resized(heap.items, heap.size * 2);
}
