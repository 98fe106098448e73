import {
  activePowerUp,
  createHill,
  createPowerUps,
  defaultHillOptions,
  defaultPowerUpKinds,
  defaultPowerUpsOptions,
  grantPowerUp,
  isOnHill,
  joinHill,
  resetHill,
  saveHill,
  savePowerUps,
  setHillScale,
  setPowerUpPlayers,
  stepHill,
  stepPowerUps,
} from '@hillock/koth-hill';
import { expect, test } from 'vitest';

const BODY = { position: [0, 0, 0], size: [1, 1, 1] };

test.each([
  [{ players: 0 }, 'players'],
  [{ players: 65 }, 'players'],
  [{ seed: NaN }, 'seed'],
  [{ teams: [0] }, 'teams.length'],
  [{ teams: [0, -1] }, 'teams[1]'],
  [{ hasTeams: true }, 'teams'],
  [{ winningScore: 0 }, 'winningScore'],
  [{ pointTime: 0.0009 }, 'pointTime'],
  [{ moveEvery: 0 }, 'moveEvery'],
  [{ moveEvery: '15' }, 'moveEvery'],
  [{ timeLimit: '60' }, 'timeLimit'],
  [{ contest: 'first' }, 'contest'],
  [{ center: [0, NaN, 0] }, 'center[1]'],
  [{ size: [5, 0, 5] }, 'size[1]'],
  [{ bounds: { minX: 1, maxX: 0, minZ: 0, maxZ: 1 } }, 'bounds.maxX'],
  [{ avoid: [{ center: [0, 0, 0] }] }, 'avoid[0].size'],
  [{ spots: [[0, 0]] }, 'spots[0]'],
  [{ maxEvents: 0 }, 'maxEvents'],
])('createHill names the field of %j', (options, field) => {
  expect(() => createHill({ players: 2, ...options })).toThrow(`createHill: ${field} `);
});

test.each([
  [{ players: 1.5 }, 'players'],
  [{ spots: [null] }, 'spots[0]'],
  [{ spots: [{ center: [0, 0, 0], kind: 'constructor' }] }, 'spots[0].kind'],
  [{ spots: [{ center: [0, 0, 0], delay: -1 }] }, 'spots[0].delay'],
  [{ kinds: { a: {} } }, 'kinds.a.duration'],
  [{ kinds: { a: { duration: 1, color: [255, 0, 0] } } }, 'kinds.a.color[0]'],
  [{ kinds: { a: { duration: 1, weight: 0 } } }, 'spots[0].kind'],
  [{ respawnTime: 0.01 }, 'respawnTime'],
])('createPowerUps names the field of %j', (options, field) => {
  const create = () => createPowerUps({ players: 2, ...options });
  expect(create).toThrow(`createPowerUps: ${field} `);
});

test.each([
  ['stepHill: occupants[1]', (hill) => stepHill(hill, [1, 2], 1)],
  ['stepHill: occupants', (hill) => stepHill(hill, new Set([1]), 1)],
  ['stepHill: dt', (hill) => stepHill(hill, [1], NaN)],
  ['stepHill: dt', (hill) => stepHill(hill, [1], 3601)],
  ['setHillScale: scale', (hill) => setHillScale(hill, 0)],
  ['joinHill: team', (hill) => joinHill(hill, 2, 0)],
  ['resetHill: seed', (hill) => resetHill(hill, null)],
  ['isOnHill: body.position[2]', (hill) => isOnHill(hill, { ...BODY, position: [0, 0, NaN] })],
  ['stepPowerUps: bodies.length', (_, all) => stepPowerUps(all, [null, null, null], 1)],
  ['stepPowerUps: bodies[1].size', (_, all) => stepPowerUps(all, [null, { ...BODY, size: 1 }], 1)],
  ['stepPowerUps: dt', (_, all) => stepPowerUps(all, [null, null], -1)],
  ['grantPowerUp: kind', (_, all) => grantPowerUp(all, 0, 'toString')],
  ['activePowerUp: player', (_, all) => activePowerUp(all, 2)],
  ['setPowerUpPlayers: players', (_, all) => setPowerUpPlayers(all, 0)],
])('a mistake in %s throws before anything changes', (name, call) => {
  const hill = createHill({ players: 2 });
  const powerUps = createPowerUps({ players: 2 });
  stepHill(hill, [0], 0.5);
  grantPowerUp(powerUps, 0, 'shield');
  const before = [saveHill(hill), savePowerUps(powerUps)];
  expect(() => call(hill, powerUps)).toThrow(`${name} `);
  expect([saveHill(hill), savePowerUps(powerUps)]).toEqual(before);
});

test('power-ups need a kind', () => {
  expect(() => createPowerUps({ players: 2, kinds: {} })).toThrow(/kinds/);
});

test('undefined means the default, and the defaults are frozen', () => {
  const blank = (defaults) => Object.fromEntries(Object.keys(defaults).map((key) => [key]));
  expect(saveHill(createHill({ players: 2, ...blank(defaultHillOptions) }))).toEqual(
    saveHill(createHill({ players: 2, ...defaultHillOptions })),
  );
  expect(savePowerUps(createPowerUps({ players: 2, ...blank(defaultPowerUpsOptions) }))).toEqual(
    savePowerUps(createPowerUps({ players: 2, ...defaultPowerUpsOptions })),
  );
  const parts = [defaultHillOptions.size, defaultPowerUpKinds.shield.color, defaultPowerUpsOptions];
  expect(parts.every(Object.isFrozen)).toBe(true);
});

test('teams and occupants may be typed arrays', () => {
  const hill = createHill({ players: 3, teams: Uint8Array.of(1, 0, 1) });
  stepHill(hill, Int32Array.of(0, 2), 3);
  expect(hill.scores).toEqual([0, 3]);
});

test('timers may be shorter than a frame', () => {
  const hill = createHill({ players: 1, pointTime: 1 / 240, winningScore: 99 });
  stepHill(hill, [0], 1 / 60);
  expect(hill.scores).toEqual([4]);

  const powerUps = createPowerUps({ players: 1, stayTime: 0.005, respawnTime: 0.02 });
  stepPowerUps(powerUps, [null], 2.526);
  expect(powerUps.spots[0].remaining).toBe(0.004);
});

test('players past the end of the bodies are absent', () => {
  const powerUps = createPowerUps({ players: 2 });
  for (const player of [0, 1]) grantPowerUp(powerUps, player, 'shield');
  stepPowerUps(powerUps, [BODY], 1);
  expect([0, 1].map((player) => activePowerUp(powerUps, player)?.remaining)).toEqual([
    9,
    undefined,
  ]);
});

test('arrays passed in are copied', () => {
  const center = [0, 0.5, 0];
  const make = () => [
    createHill({ players: 1, center, avoid: [{ center, size: [1, 1, 1] }] }),
    createPowerUps({ players: 1, spots: [{ center }] }),
  ];
  const [[hill, powerUps], [twinHill, twinPowerUps]] = [make(), make()];
  const expected = [saveHill(twinHill), savePowerUps(twinPowerUps)];
  center.fill(9);
  expect([saveHill(hill), savePowerUps(powerUps)]).toEqual(expected);
});
