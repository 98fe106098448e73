import {
  arenaFormat,
  createArena,
  defaultArenaMap,
  getPartPose,
  loadArena,
  saveArena,
} from '@hillock/arena';
import { arenaMaps, listArenaModes, nameArenaMode, parseArenaMode } from '@hillock/arena/maps';
import { checksum } from '@hillock/core';
import { describe, expect, test } from 'vitest';
import { BRIEF, ofType, run, runUntil, SCALE, started, watchBots } from './play';

const NAMES = ['hillside', 'tower', 'islands'];

test('the default map is one of them', () => {
  expect(Object.keys(arenaMaps)).toEqual(['yard', ...NAMES]);
  expect(arenaMaps.yard.obstacles).toEqual(defaultArenaMap.obstacles);
});

test.each([
  ['hill', 'hill', 'yard'],
  ['defuse-tower', 'defuse', 'tower'],
])('a room called %s plays %s in the %s', (name, mode, map) => {
  expect(nameArenaMode(mode, map)).toBe(name);
  expect(parseArenaMode(name)).toEqual([mode, map]);
  expect(listArenaModes()[name].mode).toBe(mode);
  expect(listArenaModes()[name].map).toBe(arenaMaps[map]);
});

test('a name of no built-in room has no mode, and a map that is not built in has no name', () => {
  expect(parseArenaMode('hill-moon')).toBeNull();
  expect(() => nameArenaMode('hill', 'moon')).toThrow('moon');
});

describe.each(NAMES)('%s', (name) => {
  const map = arenaMaps[name];

  test.each(SCALE > 1 ? ['hill', 'defuse'] : ['defuse'])(
    'fuzz: bots play a %s game to its end',
    (mode) => {
      const events = watchBots({ map, mode, rules: BRIEF });
      expect(ofType(events, mode === 'hill' ? 'won' : 'round-won')).toMatchObject([
        { reason: expect.not.stringMatching('time') },
      ]);
    },
  );

  test('a bot walks to every place of the hill, so the baked routes fit the parts', () => {
    for (const hill of map.hills) {
      const arena = started({ players: 0, bots: 1, map: { ...map, hills: [hill], powerUps: [] } });
      const events = runUntil(arena, () => arena.hill.holder === 0, [], 25);
      expect(events.filter(({ type }) => type === 'died' || type === 'rescued')).toEqual([]);
    }
  });

  test('bots play alike through rollbacks, and after a load over another map', () => {
    const plain = started({ players: 0, bots: 6, map });
    let rolled = loadArena(saveArena(plain));
    for (let stretch = 1; stretch <= 2; stretch++) {
      const bytes = arenaFormat.saveTick(rolled);
      run(rolled, 30);
      arenaFormat.loadTick(bytes, rolled);
      if (stretch === 2) {
        const other = arenaMaps[name === 'tower' ? 'islands' : 'tower'];
        rolled = loadArena(saveArena(rolled), createArena({ players: 1, map: other }));
      }
      expect(run(rolled, 101)).toEqual(run(plain, 101));
      expect(checksum(arenaFormat.saveTick(rolled))).toBe(checksum(arenaFormat.saveTick(plain)));
    }
    expect(arenaFormat.saveTick(plain).length).toBeLessThan(8000);
  });
});

test('a lift takes a player up a storey, and is drawn under their feet', () => {
  const arena = started({ players: 1, map: arenaMaps.tower });
  const lift = arena.map.parts.findIndex(({ name }) => name === 'lift');
  const { pivot, waitTime, travelTime } = arena.map.parts[lift].motion;
  const { body } = arena.players[0];
  body.position = [...pivot];
  for (let tick = 0; tick < (waitTime + travelTime) * 60; tick++) {
    run(arena, 1);
    expect(body.position[1]).toBeCloseTo(pivot[1] + getPartPose(arena, lift).position[1]);
  }
  expect(body.position[1]).toBeCloseTo(pivot[1] + 6);
});

test('a turntable carries a player round, and turns their view', () => {
  const arena = started({ players: 1, map: arenaMaps.islands });
  const table = arena.map.parts.findIndex(({ name }) => name === 'turntable');
  const [player] = arena.players;
  player.body.position = [7, 0, 0];
  run(arena, 1);
  const [yaw, from] = [player.yaw, Math.atan2(-player.body.position[2], player.body.position[0])];
  run(arena, 300);
  // It spins at 0.2 rad/s.
  expect(player.body.position).toEqual(
    [7 * Math.cos(from + 1), 0, -7 * Math.sin(from + 1)].map((x) => expect.closeTo(x)),
  );
  expect(player.yaw).toBeCloseTo(yaw + 1);
  expect(getPartPose(arena, table, 0).yaw).toBeCloseTo(1, 6);
});
