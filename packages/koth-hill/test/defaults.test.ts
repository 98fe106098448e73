import {
  createHill,
  createPowerUps,
  defaultHillOptions,
  defaultPowerUpsOptions,
  drainEvents,
  isOnHill,
  leaveHill,
  loadPowerUps,
  saveHill,
  savePowerUps,
  stepHill,
  stepPowerUps,
} from '@hillock/koth-hill';
import { expect, test } from 'vitest';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

test('defaults and rules can be handed back, through JSON too', () => {
  const plain = saveHill(createHill({ players: 2 }));
  expect(saveHill(createHill({ ...throughJson(defaultHillOptions), players: 2 }))).toEqual(plain);
  const endless = createHill({ players: 2, winningScore: Infinity, moveEvery: Infinity });
  expect(createHill({ ...throughJson(endless.rules), players: 2 }).rules).toEqual(endless.rules);

  const kinds = { crown: { duration: Infinity } };
  const options = { ...defaultPowerUpsOptions, players: 2, kinds, stayTime: Infinity };
  const powerUps = createPowerUps(options);
  const handedBack = throughJson({ ...options, kinds: powerUps.kinds, spots: powerUps.spots });
  expect(savePowerUps(createPowerUps(handedBack))).toEqual(savePowerUps(powerUps));
});

test('a hill with teams and an empty seat is made again from its own fields', () => {
  const hill = createHill({ players: 3, teams: [1, 0, 1] });
  leaveHill(hill, 2);
  const { rules, teams } = throughJson(hill);
  expect(saveHill(createHill({ ...rules, teams, players: 3 }))).toEqual(saveHill(hill));
});

test('slips are refused, and a spot or a kind may carry fields of its own', () => {
  const create = (options) => () => createPowerUps({ players: 1, ...options });
  expect(() => createHill({ players: 2, winScore: 3 })).toThrow(/winningScore/);
  expect(create({ spots: [{ center: [0, 0, 0], type: 'shield' }] })).toThrow(/"kind"/);
  expect(create({ kinds: { fast: { duration: 1, speedscale: 2 } } })).toThrow(/speedScale/);
  const kinds = { fast: { duration: 1, icon: 'bolt.png' } };
  expect(create({ kinds, spots: [{ center: [0, 0, 0], name: 'roof' }] })).not.toThrow();
});

test('no event is lost when 250 spots fill and are taken in one step, after a load too', () => {
  const spots = Array.from({ length: 250 }, () => ({ center: [0, 0, 0], delay: 1 }));
  const powerUps = loadPowerUps(savePowerUps(createPowerUps({ players: 1, spots })));
  stepPowerUps(powerUps, [{ position: [0, 0, 0], size: [1, 1, 1] }], 1);
  // Each is spawned and collected, and all but the last are replaced.
  expect(drainEvents(powerUps)).toHaveLength(250 * 3 - 1);
});

test('no point of a long step is lost, and a queue that nobody drains stays bounded', () => {
  const options = { players: 64, contest: 'shared', winningScore: Infinity, moveEvery: Infinity };
  const everyone = [...Array(64).keys()];
  const hill = createHill(options);
  stepHill(hill, everyone, 100);
  expect(drainEvents(hill).filter(({ type }) => type === 'scored')).toHaveLength(6400);

  const neglected = createHill(options);
  for (let i = 0; i < 1000; i++) stepHill(neglected, everyone, 1);
  expect(drainEvents(neglected).length).toBeLessThan(500);
});

test('the hill keeps clear of a turned wall, and a turned hill is refused', () => {
  const quarterTurn = [0, Math.SQRT1_2, 0, Math.SQRT1_2];
  const wall = { center: [0, 0.5, 0], size: [100, 2, 10], rotation: quarterTurn };
  const hill = createHill({ players: 1, avoid: [wall] });
  for (let move = 0; move < 100; move++) {
    stepHill(hill, [], 15);
    expect(Math.abs(hill.center[0])).toBeGreaterThan(7.49);
  }
  expect(() => isOnHill(wall, { position: [0, 0, 0], size: [1, 1, 1] })).toThrow(/rotation/);
});
