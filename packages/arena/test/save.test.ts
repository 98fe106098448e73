import { createArena, loadArena, saveArena, startArena, stepArena } from '@hillock/arena';
import { checksum } from '@hillock/core';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { expect, test } from 'vitest';
import { randomInput, run, started } from './play';

const QUICK_MATCH = { buyTime: 0.5, roundTime: 9, postRoundTime: 0.5 };

function contract(name, create) {
  describeSaveContract({
    name,
    tag: 'ARNA',
    nestsOtherFormats: true,
    create: (seed) => started({ seed, ...create(seed) }),
    step(arena, random) {
      stepArena(arena, [
        randomInput(random),
        { ...randomInput(random), bot: arena.tick % 90 > 20 },
      ]);
    },
    save: saveArena,
    load: loadArena,
    held: ({ players, enemies, projectiles, obstacles, hill, powerUps, match }) => [
      ...[players, enemies, projectiles, obstacles, hill, powerUps, match],
      ...players.flatMap((player) => [player, player.body, player.body.position]),
    ],
    fixtures: new URL('fixtures/', import.meta.url),
    steps: 200,
    fuzzRuns: 250,
  });
}

contract('arena-hill', (seed) =>
  seed % 2
    ? {
        players: 2,
        bots: 2,
        enemies: 2,
        rules: { health: 20, respawnTime: 1, hill: { moveEvery: 4 } },
      }
    : { players: 1, bots: 1, mode: 'defuse' },
);

contract('arena-defuse', (seed) =>
  seed % 2
    ? { players: 2, bots: 3, enemies: 1, mode: 'defuse', rules: { health: 30, match: QUICK_MATCH } }
    : { players: 2, bots: 1, rules: { teams: [0, 3, 3], players: [{ tuning: { gravity: 9 } }] } },
);

test.each(['hill', 'defuse'])(
  'bots play a %s game alike through rollbacks and fresh loads',
  (mode) => {
    const plain = started({ players: 0, bots: 6, mode, rules: { match: QUICK_MATCH } });
    let rolled = loadArena(saveArena(plain));
    for (let stretch = 0; stretch < 20; stretch++) {
      const bytes = saveArena(rolled);
      run(rolled, 30);
      rolled = loadArena(bytes, stretch % 4 ? rolled : undefined);
      expect(run(rolled, 77)).toEqual(run(plain, 77));
      expect(checksum(saveArena(rolled))).toBe(checksum(saveArena(plain)));
    }
  },
);

test('a load gives back all that a renderer reads', () => {
  const view = ({ internal, events, hill, powerUps, match, players, enemies, ...rest }) => ({
    ...rest,
    figures: [...players, ...enemies].map(
      ({ internal, body, previousYaw, previousPitch, ...own }) => own,
    ),
  });
  for (const mode of ['hill', 'defuse']) {
    const arena = started({ players: 0, bots: 4, enemies: 1, mode });
    run(arena, 1000);
    expect(view(loadArena(saveArena(arena)))).toEqual(view(arena));
  }
});

test('a saved menu starts as the original does', () => {
  const arena = createArena({ players: 1, bots: 1, seed: 'menu' });
  const copy = loadArena(saveArena(arena));
  startArena(arena);
  startArena(copy);
  expect(run(copy, 1000)).toEqual(run(arena, 1000));
});

test('what is not an arena is a mistake', () => {
  expect(() => saveArena({})).toThrow('saveArena: arena must be an arena, got an object');
  expect(() => loadArena(saveArena(createArena({ players: 1 })), {})).toThrow(TypeError);
});
