import { defineFormat } from '@hillock/core';
import { expect, test } from 'vitest';

const inner = defineFormat({
  tag: 'INNR',
  version: 1,
  fields: { rules: { fixed: { fields: { name: 'string' } } }, score: 'u8' },
});
const format = defineFormat({
  tag: 'OUTR',
  version: 3,
  fields: {
    map: { fixed: { list: 'f64' } },
    log: { constant: { list: 'u8' } },
    inner: { nullable: inner },
  },
});
const createGame = (size = 100) => ({
  map: Array(size).fill(0.5),
  log: [1],
  inner: { rules: { name: 'x'.repeat(size) }, score: 1 },
});
const codeOf = (code) => expect.objectContaining({ name: 'FormatError', code });

test('a tick leaves out fixed fields, nested ones too, and a whole save has them', () => {
  expect(format.saveTick(createGame(100))).toEqual(format.saveTick(createGame(1)));
  expect(format.load(format.save(createGame()))).toEqual(createGame());
});

test('loading a tick restores all else, constants too, and keeps the fixed objects', () => {
  const game = createGame();
  const {
    map,
    inner: { rules },
  } = game;
  const bytes = format.saveTick(game);
  game.log = [1, 2];
  game.inner.score = 9;
  expect(format.loadTick(bytes, game)).toEqual(createGame());
  expect(game.map).toBe(map);
  expect(game.inner.rules).toBe(rules);
});

test('neither load takes the other’s bytes, and a tick needs a state with its fixed fields', () => {
  const game = createGame();
  expect(() => format.load(format.saveTick(game))).toThrow(codeOf('unsupported-version'));
  expect(() => format.loadTick(format.save(game), game)).toThrow(codeOf('unsupported-version'));
  expect(() => format.loadTick(format.saveTick(game), { ...game, inner: null })).toThrow(
    codeOf('inconsistent'),
  );
  expect(() => format.loadTick(format.saveTick(game))).toThrow(TypeError);
});

test('the order of an object’s keys does not change its bytes', () => {
  const { save } = defineFormat({ tag: 'ORDR', version: 1, fields: { a: 'u8', b: 'u8', c: 'u8' } });
  const orders = [
    { c: 3, a: 1, b: 2 },
    { a: 1, other: 9, c: 3, b: 2 },
    Object.create({ b: 2, a: 1, c: 3 }),
  ];
  for (const record of orders) expect([...save(record).subarray(6)]).toEqual([1, 2, 3]);
});
