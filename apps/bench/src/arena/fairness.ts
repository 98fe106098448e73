// Whole games of four equal bots, on every map. The figures repeat exactly, so a miss is a failure.
// They take minutes, which is too long for a test.
import assert from 'node:assert/strict';
import type { ArenaMap } from '@hillock/arena';
import { arenaMaps } from '@hillock/arena/maps';
import { percentile } from '../measure';
import { type Goal, report } from '../report';
import { type Game, watchGame } from './watch';

export function benchGames(maps: [string, ArenaMap][]): void {
  const misses: string[] = [];
  for (const [name, map] of maps) {
    const isBuiltIn = name in arenaMaps;
    const games = Array.from({ length: isBuiltIn ? 200 : 20 }, (_, seed) =>
      watchGame({ map, seed }),
    );
    const matches = Array.from({ length: 5 }, (_, seed) =>
      watchGame({ map, seed, mode: 'defuse' }),
    );
    const all = [...games, ...matches];
    const total = (count: (game: Game) => number): number =>
      all.reduce((sum, game) => sum + count(game), 0);
    const shares = [0, 1, 2, 3].map(
      (seat) => (100 * games.filter(({ winner }) => winner === seat).length) / games.length,
    );
    const expect = (label: string, value: number, unit: string, goal: Goal): void => {
      report(`${name}: ${label}`, value, unit, goal);
      if (value < (goal.atLeast ?? value) || value > (goal.atMost ?? value))
        misses.push(`${name}: ${label}`);
    };

    expect(
      'games that did not end',
      total(({ hasEnded }) => Number(!hasEnded)),
      '',
      { atMost: 0 },
    );
    expect(
      'the median hill game',
      percentile(
        games.map(({ seconds }) => seconds),
        0.5,
      ),
      's',
      { atMost: 120 },
    );
    expect(
      'the longest that a bot stood about',
      Math.max(...all.map((game) => game.longestStill)),
      's',
      { atMost: 10 },
    );
    expect(
      'falls with no hit to blame',
      total(({ slips }) => slips.length),
      '',
      { atMost: 0 },
    );
    report(
      `${name}: rescues`,
      total(({ rescues }) => rescues),
      '',
    );
    report(
      `${name}: rounds with a plant`,
      (100 * total(({ plants }) => plants)) / total(({ rounds }) => rounds),
      '%',
    );
    if (!isBuiltIn) continue;
    expect('wins of the weakest seat', Math.min(...shares), '%', { atLeast: 15 });
    expect('wins of the strongest seat', Math.max(...shares), '%', { atMost: 35 });
  }
  assert.deepEqual(misses, []);
}
