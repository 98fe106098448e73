import { arenaMaps, listArenaModes, nameArenaMode, parseArenaMode } from '@hillock/arena/maps';
import { expect, test } from 'vitest';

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
