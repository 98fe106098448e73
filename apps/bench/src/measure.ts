import { getHeapStatistics } from 'node:v8';

export interface RaceOptions {
  /** Timed turns for each contender. */
  rounds?: number;
  /** Untimed turns first, so that every contender is compiled. */
  warmUp?: number;
}

/** Gives the contenders turns in rotation, and returns each one's median milliseconds a turn. */
export function race<Name extends string>(
  contenders: Record<Name, () => unknown>,
  { rounds = 15, warmUp = 5 }: RaceOptions = {},
): Record<Name, number> {
  const names = Object.keys(contenders) as Name[];
  const times = names.map((): number[] => []);
  for (let round = -warmUp; round < rounds; round++) {
    for (const [i, name] of names.entries()) {
      const start = performance.now();
      contenders[name]();
      if (round >= 0) times[i].push(performance.now() - start);
    }
  }
  const medians = names.map((name, i) => [name, percentile(times[i], 0.5)]);
  return Object.fromEntries(medians);
}

/** A turn of `times` calls, for work that is too quick to time alone. */
export function repeat(work: () => void, times: number): () => void {
  return () => {
    for (let i = 0; i < times; i++) work();
  };
}

/** Heap bytes that one call allocates once it is compiled: the median of several batches. */
export function bytesPerCall(work: () => unknown, calls = 1000): number {
  const batch = (run: () => unknown): number => {
    const before = getHeapStatistics().used_heap_size;
    for (let i = 0; i < calls; i++) run();
    return getHeapStatistics().used_heap_size - before;
  };
  const typical = (run: () => unknown): number => {
    for (let i = 0; i < 20; i++) batch(run);
    collectGarbage();
    // A batch that a collection interrupted reads as negative, and says nothing.
    const growth = Array.from({ length: 9 }, () => batch(run)).filter((bytes) => bytes >= 0);
    return percentile(growth, 0.5);
  };
  return Math.max(0, typical(work) - typical(() => {})) / calls;
}

/** Bytes in use on the heap and in array buffers, after a full collection. */
export function retainedBytes(): number {
  collectGarbage();
  collectGarbage();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

export function percentile(values: readonly number[], share: number): number {
  const sorted = values.toSorted((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export function geometricMean(values: readonly number[]): number {
  return Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);
}

function collectGarbage(): void {
  if (!globalThis.gc) throw new Error('Run benchmarks with `pnpm bench`, which exposes gc().');
  globalThis.gc();
}
