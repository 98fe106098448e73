import assert from 'node:assert/strict';
import { ARENA_TICK_RATE, createArena, startArena } from '@hillock/arena';
import { percentile } from '../measure';
import { report } from '../report';
import { play } from './games';

const SEEDS = 400;
const LONGEST = 600;

/** These figures repeat exactly, so a miss is a failure. They take too long for a test. */
export function benchFairness(): void {
  const wins = [0, 0, 0, 0];
  const seconds = Array.from({ length: SEEDS }, (_, seed) => {
    const arena = createArena({ players: 0, bots: 4, seed });
    startArena(arena);
    while (arena.winner === null && arena.tick < LONGEST * ARENA_TICK_RATE) play(arena, 1);
    assert.ok(arena.winner !== null, `The game of seed ${seed} did not end.`);
    wins[arena.winner]++;
    return arena.tick / ARENA_TICK_RATE;
  });
  const median = percentile(seconds, 0.5);
  const shares = wins.map((count) => (count * 100) / SEEDS);
  report('The median game of four bots', median, 's', { atMost: 120 });
  report('The longest', Math.max(...seconds), 's', { atMost: LONGEST });
  report('Wins of the weakest seat', Math.min(...shares), '%', { atLeast: 18 });
  report('Wins of the strongest seat', Math.max(...shares), '%', { atMost: 32 });
  assert.ok(median <= 120 && shares.every((share) => share >= 18 && share <= 32));
}
