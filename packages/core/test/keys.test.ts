import { checkKeys, checkSlips, findNearest } from '@hillock/core/internal';
import { expect, test } from 'vitest';

const settings = { maxSpeed: 5, winningScore: 25, bots: 0, fieldOfView: 1, neighbors: 8 };

test.each([
  ['maxspeed', 'maxSpeed'],
  ['max_speed', 'maxSpeed'],
  ['speed', 'maxSpeed'],
  ['winScore', 'winningScore'],
  ['bot', 'bots'],
  ['fov', 'fieldOfView'],
  ['neighbours', 'neighbors'],
])('settings refuse %s, and suggest %s', (typed, meant) => {
  expect(() => checkKeys('create', 'options', { [typed]: 1 }, settings)).toThrow(
    new RegExp(`create.*options.*"${typed}".*mean "${meant}"`),
  );
});

test.each(['colour', 'constructor', 'toString', '__proto__'])(
  'settings refuse %s, which is near nothing, and list their keys',
  (key) => {
    const options = JSON.parse(`{ "${key}": 1 }`);
    expect(() => checkKeys('create', 'options', options, settings)).toThrow(/maxSpeed.*neighbors/);
  },
);

const box = { center: 0, size: 0, kind: 0, layers: 0, velocity: 0, mask: 0 };
const checkBox = (key) => checkSlips('addBox', 'box', { [key]: 1 }, box, { type: 'kind' });

test.each([
  ['centre', 'center'],
  ['szie', 'size'],
  ['ecnter', 'center'],
  ['elocity', 'velocity'],
  ['Kind', 'kind'],
  ['layer', 'layers'],
  ['velosty', 'velocity'],
  ['type', 'kind'],
])('a thing refuses %s for %s', (typed, meant) => {
  expect(() => checkBox(typed)).toThrow(`"${meant}"`);
});

test.each(['id', 'name', 'side', 'mass', 'mesh', 'color', 'userData', 'constructor', 'size'])(
  'a thing may carry a field called %s',
  (key) => {
    expect(() => checkBox(key)).not.toThrow();
  },
);

test.each([
  ['enter', 'center'],
  ['players', 'layers'],
  ['weight', 'height'],
  ['location', 'rotation'],
  ['mutation', 'duration'],
  ['model', 'modal'],
])('%s is a word of its own, and no slip for %s', (own, key) => {
  expect(() => checkSlips('add', 'thing', { [own]: 1 }, { [key]: 0 })).not.toThrow();
});

test("another engine's word is suggested only where we have its twin", () => {
  const otherNames = { gravity: 'acceleration' };
  expect(findNearest('Gravity', ['rate', 'acceleration'], otherNames)).toBe('acceleration');
  expect(findNearest('gravity', ['rate'], otherNames)).toBeUndefined();
});

test.each([checkKeys, checkSlips])(
  'remembering the keys that passed lets no slip through',
  (check) => {
    const passed = [];
    const call = (options) => () =>
      check('create', 'options', options, settings, undefined, passed);
    expect(call({ bots: 1, maxSpeed: 2 })).not.toThrow();
    expect(call({ bots: 1, maxspeed: undefined })).not.toThrow();
    for (let i = 0; i < 2; i++) expect(call({ bots: 1, maxspeed: 2 })).toThrow('"maxSpeed"');
    expect(call({ maxSpeed: 2, bots: 1 })).not.toThrow();
  },
);

test('a thing refuses a long key with any two letters changed after its first', () => {
  for (let first = 1; first < 8; first++) {
    for (let second = first + 1; second < 8; second++) {
      const typed = [...'velocity'].with(first, 'q').with(second, 'Z').join('');
      expect(() => checkBox(typed)).toThrow('"velocity"');
    }
  }
});
