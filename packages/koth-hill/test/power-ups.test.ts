import {
  absorbHit,
  activePowerUp,
  createHill,
  createPowerUps,
  defaultPowerUpKinds,
  drainEvents,
  endPowerUp,
  grantPowerUp,
  hillScale,
  resetPowerUps,
  savePowerUps,
  setHillScale,
  setPowerUpPlayers,
  stepPowerUps,
} from '@hillock/koth-hill';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const at = (x, y = 0, z = 0) => ({ position: [x, y, z], size: [1, 1, 1] });
const AWAY = [at(50), at(60)];
const kindsOf = ({ spots }) => spots.map(({ kind }) => kind);

/** Two players, and a power-up that waits at the origin. */
function waiting(kind, options = {}) {
  const spots = [{ center: [0, 0.5, 0], kind }];
  const powerUps = createPowerUps({ players: 2, spots, ...options });
  stepPowerUps(powerUps, Array(powerUps.players).fill(null), 2.5);
  drainEvents(powerUps);
  return powerUps;
}

describe('spots', () => {
  test('by default fill one by one, in four corners, with the four kinds', () => {
    const powerUps = createPowerUps({ players: 2 });
    expect(powerUps.spots).toEqual([
      { center: [-20, 0.5, -15], size: [1, 1, 1], kind: null, remaining: 2.5 },
      { center: [20, 0.5, -15], size: [1, 1, 1], kind: null, remaining: 5 },
      { center: [-20, 0.5, 15], size: [1, 1, 1], kind: null, remaining: 7.5 },
      { center: [20, 0.5, 15], size: [1, 1, 1], kind: null, remaining: 10 },
    ]);
    for (let i = 0; i < 599; i++) stepPowerUps(powerUps, AWAY, 1 / 60);
    expect(kindsOf(powerUps)).toEqual(['speed-boost', 'double-jump', 'bigger-hill', null]);
    stepPowerUps(powerUps, AWAY, 1 / 60);
    expect(powerUps.spots[3]).toMatchObject({ kind: 'shield', remaining: 15 });
  });

  test('one that nobody takes goes after 15 s and returns 15 s later', () => {
    const powerUps = waiting('shield');
    stepPowerUps(powerUps, AWAY, 15);
    expect(powerUps.spots[0]).toMatchObject({ kind: null, remaining: 15 });
    stepPowerUps(powerUps, AWAY, 15);
    expect(drainEvents(powerUps)).toEqual([
      { type: 'expired', spot: 0, kind: 'shield' },
      { type: 'spawned', spot: 0, kind: 'shield' },
    ]);
  });

  test('one that is taken returns 15 s later', () => {
    const powerUps = waiting('shield');
    stepPowerUps(powerUps, [null, at(0.9)], 1);
    expect(drainEvents(powerUps)).toEqual([
      { type: 'collected', spot: 0, kind: 'shield', player: 1 },
    ]);
    expect(powerUps.spots[0]).toMatchObject({ kind: null, remaining: 14 });
  });

  test('returns are random by weight, unless the spot fixes the kind', () => {
    const kinds = {
      never: { duration: 1, weight: 0 },
      rare: { duration: 1 },
      common: { duration: 1, weight: 3 },
    };
    const spots = [{ center: [0, 0, 0] }, { center: [9, 0, 0], kind: 'never' }];
    const powerUps = createPowerUps({ players: 2, kinds, spots });
    const seen = { never: 0, rare: 0, common: 0 };
    stepPowerUps(powerUps, AWAY, 5);
    for (let i = 0; i < 2000; i++) {
      for (const kind of kindsOf(powerUps)) seen[kind]++;
      stepPowerUps(powerUps, AWAY, 30);
    }
    expect(seen.never).toBe(2000);
    expect(Math.abs(seen.rare - 500)).toBeLessThan(60);
  });

  test('can be there from the start, wait forever and never return', () => {
    const spots = [{ center: [0, 0.5, 0], size: [10, 1, 1], delay: 0 }];
    const powerUps = createPowerUps({
      players: 2,
      spots,
      stayTime: Infinity,
      respawnTime: Infinity,
    });
    stepPowerUps(powerUps, AWAY, 0);
    expect(kindsOf(powerUps)).toEqual(['speed-boost']);
    stepPowerUps(powerUps, AWAY, 3600);
    stepPowerUps(powerUps, [at(5), null], 3600);
    const types = drainEvents(powerUps).map(({ type }) => type);
    expect(types).toEqual(['spawned', 'collected', 'ended']);
  });
});

describe('who takes it', () => {
  test.each([at(1), at(0, 1), at(0, -1), at(0, 0, -1)])('not a body at $position', (body) => {
    const powerUps = waiting('shield');
    stepPowerUps(powerUps, [body, null], 1);
    expect(kindsOf(powerUps)).toEqual(['shield']);
  });

  test('the nearest, centre to centre', () => {
    const powerUps = waiting('shield');
    const tall = { position: [0, 0.5, 0], size: [1, 2, 1] };
    stepPowerUps(powerUps, [tall, at(0.9)], 0.1);
    expect(drainEvents(powerUps)).toMatchObject([{ type: 'collected', player: 1 }]);
  });

  test('in a tie, each as often as the others, and the same one for the same seed', () => {
    const taker = (seed) => {
      const powerUps = waiting('shield', { players: 4, seed });
      stepPowerUps(powerUps, [at(0.75), at(0.5), at(-0.5), at(0, 0, 0.5)], 0.1);
      return drainEvents(powerUps)[0].player;
    };
    const wins = [0, 0, 0, 0];
    for (let seed = 0; seed < 900; seed++) wins[taker(seed)]++;
    expect(wins[0]).toBe(0);
    for (const count of wins.slice(1)) expect(Math.abs(count - 300)).toBeLessThan(45);
    expect([1, 2, 3, 4].map(taker)).toEqual([1, 2, 3, 4].map(taker));
  });
});

describe('effects', () => {
  test.each([
    ['speed-boost', 5, 2, 0, [0, 1, 1]],
    ['double-jump', 5, 1, 1, [0, 1, 0]],
    ['bigger-hill', 8, 1, 0, [1, 0.84, 0]],
    ['shield', 10, 1, 0, [1, 1, 1]],
  ])('%s lasts exactly %i s', (kind, remaining, speedScale, airJumps, color) => {
    const powerUps = createPowerUps({ players: 2, spots: [] });
    expect(powerUps.kinds[kind].color).toEqual(color);
    grantPowerUp(powerUps, 0, kind);
    expect(activePowerUp(powerUps, 0)).toEqual({ kind, remaining, speedScale, airJumps });
    for (let i = 1; i < remaining * 144; i++) stepPowerUps(powerUps, AWAY, 1 / 144);
    expect(activePowerUp(powerUps, 0)).not.toBe(null);
    stepPowerUps(powerUps, AWAY, 1 / 144);
    expect(activePowerUp(powerUps, 0)).toBe(null);
    expect(drainEvents(powerUps).at(-1)).toEqual({
      type: 'ended',
      player: 0,
      kind,
      reason: 'time',
    });
  });

  test('the view is live, and shows no boost once the effect is over', () => {
    const powerUps = waiting('shield');
    grantPowerUp(powerUps, 0, 'speed-boost');
    const view = activePowerUp(powerUps, 0);
    stepPowerUps(powerUps, AWAY, 2);
    expect(view.remaining).toBe(3);
    endPowerUp(powerUps, 0);
    expect(view).toMatchObject({ remaining: 0, speedScale: 1 });
  });

  test('a new one replaces the old with a full timer, and nothing stacks', () => {
    const powerUps = waiting('speed-boost');
    grantPowerUp(powerUps, 0, 'speed-boost');
    stepPowerUps(powerUps, AWAY, 4);
    stepPowerUps(powerUps, [at(0), null], 0);
    expect(activePowerUp(powerUps, 0)).toMatchObject({ remaining: 5, speedScale: 2 });
    expect(drainEvents(powerUps)).toMatchObject([
      { type: 'collected', spot: null },
      { type: 'ended', reason: 'replaced' },
      { type: 'collected', spot: 0 },
    ]);
  });

  test('death ends one', () => {
    const powerUps = waiting('shield');
    grantPowerUp(powerUps, 1, 'shield');
    stepPowerUps(powerUps, [at(9), null], 0);
    expect(absorbHit(powerUps, 1)).toBe(false);
    expect(drainEvents(powerUps).at(-1)).toMatchObject({ type: 'ended', reason: 'death' });
  });

  test('a shield absorbs one hit, and no other kind absorbs any', () => {
    const powerUps = waiting('shield');
    grantPowerUp(powerUps, 0, 'shield');
    grantPowerUp(powerUps, 1, 'double-jump');
    expect([0, 0, 1].map((player) => absorbHit(powerUps, player))).toEqual([true, false, false]);
    expect(activePowerUp(powerUps, 0)).toBe(null);
    expect(activePowerUp(powerUps, 1)).not.toBe(null);
  });

  test('two who take bigger-hill 3 s apart make it 10 × 10 for 11 s', () => {
    const hill = createHill({ players: 2 });
    const powerUps = createPowerUps({ players: 2, spots: [] });
    const widths = [];
    for (let second = 0; second < 12; second++) {
      if (second === 0 || second === 3) grantPowerUp(powerUps, second / 3, 'bigger-hill');
      setHillScale(hill, hillScale(powerUps));
      widths.push(hill.size[0]);
      stepPowerUps(powerUps, AWAY, 1);
    }
    expect(widths).toEqual([...Array(11).fill(10), 5]);
  });
});

describe("the host's own kinds", () => {
  const kinds = {
    ...defaultPowerUpKinds,
    ['__proto__']: { duration: Infinity, absorbs: 2, speedScale: 0.5 },
    shrink: { duration: 20, hillScale: 0.5 },
  };

  test('can have any name, last until death and absorb several hits', () => {
    const powerUps = waiting('__proto__', { kinds });
    stepPowerUps(powerUps, [at(0), null], 1);
    expect(activePowerUp(powerUps, 0)).toMatchObject({ remaining: Infinity, speedScale: 0.5 });
    expect([0, 0, 0].map((player) => absorbHit(powerUps, player))).toEqual([true, true, false]);
  });

  test('can shrink the hill, though a larger scale wins', () => {
    const powerUps = waiting('shield', { kinds });
    grantPowerUp(powerUps, 0, 'shrink');
    grantPowerUp(powerUps, 1, 'bigger-hill');
    expect(hillScale(powerUps)).toBe(2);
    stepPowerUps(powerUps, AWAY, 8);
    expect(hillScale(powerUps)).toBe(0.5);
  });
});

test('seats can be added and removed mid-game', () => {
  const powerUps = waiting('bigger-hill');
  setPowerUpPlayers(powerUps, 3);
  stepPowerUps(powerUps, [...AWAY, at(0)], 1);
  expect(hillScale(powerUps)).toBe(2);
  setPowerUpPlayers(powerUps, 2);
  expect(drainEvents(powerUps).at(-1)).toMatchObject({ player: 2, reason: 'removed' });
  setPowerUpPlayers(powerUps, 3);
  expect(activePowerUp(powerUps, 2)).toBe(null);
});

test('a reset with a seed leaves nothing of the last game', () => {
  const powerUps = createPowerUps({ players: 2, seed: 1 });
  stepPowerUps(powerUps, [at(20, 0, 15), null], 100);
  grantPowerUp(powerUps, 0, 'shield');
  resetPowerUps(powerUps, 9);
  const fresh = createPowerUps({ players: 2, seed: 9 });
  expect(savePowerUps(powerUps)).toEqual(savePowerUps(fresh));
  expect(powerUps.spots).toEqual(fresh.spots);
  expect(drainEvents(powerUps)).toEqual([]);
});

test('one long step equals many short ones', () => {
  const body = fc.constantFrom(null, at(0), at(-20, 0, -15), at(20, 0, 15));
  const turns = fc.array(fc.tuple(fc.tuple(body, body), fc.integer({ min: 1, max: 200 })));
  const property = fc.property(turns, (script) => {
    const [long, short] = [0, 1].map(() => createPowerUps({ players: 2, maxEvents: 10_000 }));
    for (const [bodies, halves] of script) {
      stepPowerUps(long, bodies, halves / 2);
      for (let i = 0; i < halves * 5; i++) stepPowerUps(short, bodies, 0.1);
    }
    expect(savePowerUps(short)).toEqual(savePowerUps(long));
    expect(drainEvents(short)).toEqual(drainEvents(long));
  });
  fc.assert(property, { seed: 4 });
});

test('deadlines at one instant come in order: effects, then spots, each from the lowest', () => {
  const spots = [5, 1, 5, 5, 2].map((delay) => ({ center: [0, 9, 0], delay }));
  const powerUps = createPowerUps({ players: 2, spots });
  for (const player of [1, 0]) grantPowerUp(powerUps, player, 'speed-boost');
  drainEvents(powerUps);
  stepPowerUps(powerUps, AWAY, 5);
  const story = drainEvents(powerUps).map(({ type, spot, player }) => `${type} ${spot ?? player}`);
  expect(story.join()).toBe('spawned 1,spawned 4,ended 0,ended 1,spawned 0,spawned 2,spawned 3');
});
