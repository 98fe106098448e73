/** Counts, over all the rooms of a process. */
export interface TickCounts {
  ticks: number;
  /** Those that began `LATE_MS` or more after their turn was due, or were skipped. */
  lateTicks: number;
}

/** Clients are sent ticks about this often, and a tick that is played sooner is of use to nobody. */
const TURNS_PER_SECOND = 30;
const LATE_MS = 8;
/** A longer backlog of turns is skipped, or an overloaded process would never catch up. */
const MAX_BACKLOG = 15;

/**
 * Calls `turn` with a number of ticks to play, on a schedule that does not drift, and returns how
 * to stop. Each room has a timer of its own, so that rooms fall due at different moments and
 * messages are read in between.
 */
export function startTicker(
  counts: TickCounts,
  rate: number,
  turn: (ticks: number) => void,
): () => void {
  const ticks = Math.max(Math.round(rate / TURNS_PER_SECOND), 1);
  const turnMs = (1000 * ticks) / rate;
  let due = performance.now() + turnMs * Math.random();
  let isStopped = false;
  let timer = setTimeout(runDueTurns);

  function runDueTurns(): void {
    const now = performance.now();
    const skipped = Math.max(Math.floor((now - due) / turnMs) - MAX_BACKLOG, 0);
    counts.ticks += skipped * ticks;
    counts.lateTicks += skipped * ticks;
    for (due += skipped * turnMs; due <= now && !isStopped; due += turnMs) {
      counts.ticks += ticks;
      if (performance.now() - due >= LATE_MS) counts.lateTicks += ticks;
      turn(ticks);
    }
    const wait = Math.max(Math.ceil(due - performance.now()), 1);
    if (!isStopped) timer = setTimeout(runDueTurns, wait);
  }

  return () => {
    isStopped = true;
    clearTimeout(timer);
  };
}
