import { readFileSync } from 'node:fs';
import {
  arenaFormat,
  createArena,
  loadArena,
  saveArena,
  startArena,
  stepArena,
} from '@hillock/arena';
import { buildArenaMap } from '@hillock/arena/maps';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { expect, test } from 'vitest';
import { geometryOf, slab } from './levels';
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
        { ...randomInput(random), bot: arena.tick % 30 > 10 },
      ]);
    },
    save: saveArena,
    load: loadArena,
    held: ({ players, enemies, projectiles, obstacles, hill, powerUps, match }) => [
      ...[players, enemies, projectiles, obstacles, hill, powerUps, match],
      ...players.flatMap((player) => [player, player.body, player.body.position]),
    ],
    fixtures: new URL('fixtures/', import.meta.url),
    steps: 50,
    fuzzRuns: 80,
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

const lift = {
  ...geometryOf([slab(7.5, 0.05, 0, 3, 3)]),
  motion: { pivot: [7.5, 0.05, 0], travel: [0, 4, 0], waitTime: 1 },
};
const storeys = await buildArenaMap([
  geometryOf([slab(0, 0, 0, 24, 12), slab(0, 4, 0, 12, 12)]),
  lift,
]);

describeSaveContract({
  name: 'arena-mesh',
  tag: 'ARNA',
  nestsOtherFormats: true,
  firstVersion: 2,
  create: (seed) => started({ seed, players: 1, bots: 2, map: seed % 2 ? storeys : undefined }),
  step: (arena, random) => stepArena(arena, [randomInput(random)]),
  save: saveArena,
  load: loadArena,
  fixtures: new URL('fixtures/', import.meta.url),
  steps: 20,
  fuzzRuns: 60,
});

test('a save of version 1 keeps its seats, rules and map', () => {
  const arena = loadArena(readFileSync(new URL('fixtures/arena-defuse.v1.bin', import.meta.url)));
  expect(arena.players.map(({ maxHealth }) => maxHealth)).toEqual([30, 30, 30, 30, 30]);
  expect(arena).toMatchObject({
    tick: 200,
    mode: 'defuse',
    rules: { weapons: { sniper: { damage: 80 } } },
  });
  expect([arena.match.rules.roundTime, arena.match.rules.blastRadius]).toEqual([9, 0]);
  expect(arena.map.obstacles).toEqual(createArena({ players: 1 }).map.obstacles);
});

test('a tick is as small among a thousand boxes as among fourteen', () => {
  const plain = createArena({ players: 4 });
  const post = (_, i) => ({
    role: 'cover',
    kind: 'solid',
    center: [-24, 0.5, i / 100],
    size: [0.1, 1, 0.1],
  });
  const obstacles = [...plain.map.obstacles, ...Array.from({ length: 1000 }, post)];
  const crowded = createArena({ players: 4, map: { obstacles } });
  expect(arenaFormat.saveTick(crowded).length).toBe(arenaFormat.saveTick(plain).length);
});

test('a load gives back all that a renderer reads', () => {
  const view = ({ internal, events, hill, powerUps, match, players, enemies, ...rest }) => ({
    ...rest,
    figures: [...players, ...enemies].map(
      ({ internal, body, previousYaw, previousPitch, ...own }) => own,
    ),
  });
  for (const mode of ['hill', 'defuse']) {
    const arena = started({ players: 0, bots: 4, enemies: 1, mode, rules: { match: QUICK_MATCH } });
    run(arena, 300);
    expect(view(loadArena(saveArena(arena)))).toEqual(view(arena));
  }
});

test('a saved menu starts as the original does', () => {
  const arena = createArena({
    players: 1,
    bots: 1,
    seed: 'menu',
    rules: { hill: { moveEvery: 3 } },
  });
  const copy = loadArena(saveArena(arena));
  startArena(arena);
  startArena(copy);
  expect(run(copy, 400)).toEqual(run(arena, 400));
});

test('what is not an arena is a mistake', () => {
  expect(() => saveArena({})).toThrow(TypeError);
  expect(() => loadArena(saveArena(createArena({ players: 1 })), {})).toThrow(TypeError);
});
