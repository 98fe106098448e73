// A priority queue: a heap, and a stack for entries that tie with the one last taken. On a grid ties
// are common, and taking the newest first heads straight for the goal.
import { NONE } from '../none';
import { createHeap, type Heap, pop, push } from './heap';

export interface Queue {
  readonly heap: Heap;
  readonly ties: number[];
  tieCount: number;
  /** The key of the entry last taken. A lower key counts as equal to it. */
  lastKey: number;
}

export function createQueue(): Queue {
  return { heap: createHeap(), ties: [], tieCount: 0, lastKey: -Infinity };
}

export function clearQueue(queue: Queue): void {
  queue.heap.size = 0;
  queue.tieCount = 0;
  queue.lastKey = -Infinity;
}

export function enqueue(queue: Queue, item: number, key: number): void {
  if (key <= queue.lastKey) queue.ties[queue.tieCount++] = item;
  else push(queue.heap, item, key);
}

/** `NONE` when nothing is left. */
export function dequeue(queue: Queue): number {
  if (queue.tieCount > 0) return queue.ties[--queue.tieCount];
  if (queue.heap.size === 0) return NONE;
  queue.lastKey = queue.heap.keys[0];
  return pop(queue.heap);
}
