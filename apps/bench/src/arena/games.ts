import {
  type Arena,
  type ArenaEvent,
  type ArenaOptions,
  createArena,
  drainEvents,
  startArena,
  stepArena,
} from '@hillock/arena';

/** People walk in circles. The seats of bots ignore it. */
const INPUTS = Array.from({ length: 8 }, () => ({ moveZ: -1, yawDelta: 0.03 }));
const events: ArenaEvent[] = [];

/** A game that has begun and that nobody can win on the hill, so that every tick is one of play. */
export function endlessGame(options: ArenaOptions): Arena {
  const rules = { hill: { winningScore: Infinity }, match: { roundsToWin: 1000 } };
  const arena = createArena({ ...options, rules });
  startArena(arena);
  return arena;
}

/** Plays as a host does, and returns how many events there were. */
export function play(arena: Arena, ticks: number): number {
  let count = 0;
  for (let i = 0; i < ticks; i++) {
    stepArena(arena, INPUTS);
    count += drainEvents(arena, events).length;
  }
  return count;
}
