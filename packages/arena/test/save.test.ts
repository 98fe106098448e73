import { createArena, loadArena, saveArena, startArena, stepArena } from '@hillock/arena';
import { checksum, isFormatError } from '@hillock/core';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { randomInput, run, started } from './play';

const QUICK_MATCH = { buyTime: 0.5, roundTime: 9, postRoundTime: 0.5 };

function contract(name, create) {
  describeSaveContract({
    name,
    tag: 'ARNA',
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

describe('code made for a format in heavy use', () => {
  afterEach(() => vi.unstubAllGlobals());

  /** What a newly imported package makes of a save with every seventh byte damaged in turn. */
  async function verdicts(mode) {
    vi.resetModules();
    const fresh = await import('@hillock/arena');
    const arena = fresh.createArena({ players: 0, bots: 2, enemies: 1, mode });
    fresh.startArena(arena);
    for (let tick = 0; tick < 700; tick++) {
      fresh.stepArena(arena, []);
      if (tick % 3 === 0) fresh.loadArena(fresh.saveArena(arena), arena);
    }
    const bytes = fresh.saveArena(arena);
    const results = [];
    for (let at = bytes.length - 1; at > 1000; at -= 7) {
      try {
        results.push(checksum(fresh.saveArena(fresh.loadArena(bytes.with(at, 0xff), arena))));
      } catch (error) {
        if (!isFormatError(error)) throw error;
        results.push(error.message);
      }
    }
    arena.players[1].body.velocity[2] = NaN;
    expect(() => fresh.saveArena(arena)).toThrow(/players\[1\].body.velocity\[2\] .* got NaN/);
    return results;
  }

  test.each(['hill', 'defuse'])('agrees with a host that forbids it, in %s mode', async (mode) => {
    const allowed = vi.fn(Function);
    vi.stubGlobal('Function', allowed);
    const generated = await verdicts(mode);
    expect(allowed).toHaveBeenCalled();
    vi.stubGlobal('Function', undefined);
    expect(await verdicts(mode)).toEqual(generated);
  });
});
