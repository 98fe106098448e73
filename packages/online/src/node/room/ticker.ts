/** Counts, over all the rooms of a process. */
export interface TickCounts {
  ticks: number;
  /** Those that began `LATE_MS` or more after they were due, or were skipped. */
  lateTicks: number;
}

const LATE_MS = 8;
/** A longer backlog is skipped, or an overloaded process would never catch up. */
const MAX_BACKLOG = 30;

/**
 * Calls `tick` on a schedule that does not drift, and returns how to stop. Each room has a timer
 * of its own, so that rooms fall due at different moments and messages are read in between.
 */
export function startTicker(counts: TickCounts, rate: number, tick: () => void): () => void {
  const tickMs = 1000 / rate;
  let due = performance.now() + tickMs * Math.random();
  let isStopped = false;
  let timer = setTimeout(runDueTicks);

  function runDueTicks(): void {
    const now = performance.now();
    const skipped = Math.max(Math.floor((now - due) / tickMs) - MAX_BACKLOG, 0);
    counts.ticks += skipped;
    counts.lateTicks += skipped;
    for (due += skipped * tickMs; due <= now && !isStopped; due += tickMs) {
      counts.ticks++;
      if (performance.now() - due >= LATE_MS) counts.lateTicks++;
      tick();
    }
    const wait = Math.max(Math.ceil(due - performance.now()), 1);
    if (!isStopped) timer = setTimeout(runDueTicks, wait);
  }

  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
