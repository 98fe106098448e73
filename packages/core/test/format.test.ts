import {
  createEventQueue,
  createRandom,
  defineFormat,
  emit,
  isFormatError,
  loadRandom,
  nextFloat,
  nextInt,
  randomFormat,
  saveRandom,
} from '@hillock/core';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { expect, test } from 'vitest';

const formatOf = (fields, options) => defineFormat({ tag: 'TEST', version: 1, fields, ...options });
const body = (bytes) => [...bytes.subarray(6)];

function faultOf(load) {
  try {
    load();
  } catch (error) {
    expect(isFormatError(error)).toBe(true);
    return error;
  }
  throw new Error('The bytes were accepted.');
}

test('bytes are the tag, the version, then the fields in order, little-endian', () => {
  const format = formatOf({ a: 'u16', b: 'bool', c: { list: 'i32' }, d: 'string', e: 'f64' });
  expect([...format.save({ a: 0x0102, b: true, c: [-2], d: 'é', e: 1 })]).toEqual(
    [
      [0x54, 0x45, 0x53, 0x54, 1, 0],
      [2, 1],
      [1],
      [1, 0, 0, 0, 0xfe, 0xff, 0xff, 0xff],
      [1, 0, 0, 0, 0xe9, 0],
      [0, 0, 0, 0, 0, 0, 0xf0, 0x3f],
    ].flat(),
  );
});

test.each([
  ['u8', 255],
  ['u32', 2 ** 32 - 1],
  ['i32', -(2 ** 31)],
  ['flicks', Number.MAX_SAFE_INTEGER],
  ['u53', Number.MAX_SAFE_INTEGER],
  ['f32', -0.375],
  [{ array: 'f32' }, Float32Array.of(0.1, 3e38)],
  ['f64', -0.1],
  [{ type: 'f64', max: Infinity }, Infinity],
  ['string', '\ufeff__proto__ 🏔 \ud800'],
  ['vec2', [1, 2]],
  ['vec3', [1, 2, 3]],
  [{ oneOf: ['a', null, 3] }, null],
  [{ nullable: 'u8' }, null],
  [{ nullable: 'vec2' }, [0, 1]],
  [{ list: { list: 'bool' } }, [[], [true, false]]],
  [{ array: 'u16' }, Uint16Array.of(1, 65535)],
  [{ array: 'f64' }, Float64Array.of(0.5)],
  [{ constant: { fields: { name: 'string' } } }, { name: 'rules' }],
])('a field of %j keeps its value', (field, value) => {
  const { save, load } = formatOf({ value: field });
  expect(load(save({ value }))).toEqual({ value });
});

test('an f32 is rounded once, and one at its bound still loads', () => {
  const { save, load } = formatOf({ x: { type: 'f32', min: 0.7, max: 1.1 }, tiny: 'f32' });
  for (const x of [0.7, 1.1]) expect(load(save({ x, tiny: 0 })).x).toBe(Math.fround(x));
  expect(save({ x: 1, tiny: -1e-60 })).toEqual(save({ x: 1, tiny: 0 }));
  expect(() => save({ x: 1, tiny: 1e39 })).toThrow(RangeError);
});

test('−0 is written as 0', () => {
  const { save } = formatOf({ x: 'f64', v: 'vec2', a: { array: 'f64' } });
  expect(save({ x: -0, v: [-0, 0], a: [-0] })).toEqual(save({ x: 0, v: [0, 0], a: [0] }));
});

test('saving a value that could not be loaded throws and names it', () => {
  const players = { list: { fields: { position: 'vec3', lives: 'u8' } }, maxLength: 2 };
  const { save } = formatOf({ players }, { name: 'Game' });
  const fine = { position: [0, 0, 0], lives: 1 };
  expect(() => save({ players: [fine, { ...fine, position: [0, NaN, 0] }] })).toThrow(
    /^saveGame: players\[1\]\.position\[1\] .*NaN/,
  );
  expect(() => save({ players: [{ ...fine, lives: 256 }] })).toThrow(/lives .*255.*256/);
  expect(() => save({ players: [{ ...fine, lives: '1' }] })).toThrow(TypeError);
  expect(() => save({ players: [fine, fine, fine] })).toThrow(/players.length/);
});

test('bad bytes give a code, an offset and a key', () => {
  const bytes = formatOf({ scores: { list: 'u8' } }).save({ scores: [1, 200] });
  const loadAs = (scores, options) => faultOf(() => formatOf({ scores }, options).load(bytes));
  expect(loadAs({ list: { type: 'u8', max: 99 } })).toMatchObject({
    code: 'invalid-value',
    offset: 11,
    key: 'scores[1]',
  });
  expect(loadAs({ list: 'u8', maxLength: 1 }).code).toBe('too-large');
  expect(loadAs({ list: 'bool' }).code).toBe('invalid-value');
  const check = ({ scores }) => scores[0] < scores[1] && 'scores must fall';
  expect(loadAs({ list: 'u8' }, { check })).toMatchObject({
    code: 'inconsistent',
    message: expect.stringContaining('scores must fall'),
  });
});

test.each([{ list: 'f64' }, { array: 'f64' }, 'string'])(
  'a length that lies is caught before %j is allocated',
  (field) => {
    const bytes = formatOf({ length: 'u32' }).save({ length: 0xffffffff });
    expect(faultOf(() => formatOf({ field }).load(bytes)).code).toBe('truncated');
  },
);

test('a nested state is its own save behind a length, as a pair or as a format', () => {
  const random = createRandom(1);
  const inner = saveRandom(random);
  for (const field of [randomFormat, { save: saveRandom, load: loadRandom }]) {
    expect(body(formatOf({ random: field }).save({ random }))).toEqual([
      inner.length,
      0,
      0,
      0,
      ...inner,
    ]);
  }
});

test('a fault inside a nested state is named from the outside in', () => {
  const inner = formatOf({ hands: { list: { type: 'u8', max: 2 } } });
  const outer = formatOf({ seats: { list: { fields: { player: inner } } } });
  const seats = [[], [1, 2]].map((hands) => ({ player: { hands } }));
  const bytes = outer.save({ seats });
  bytes[bytes.length - 1] = 3;
  expect(faultOf(() => outer.load(bytes)).key).toBe('seats[1].player.hands[1]');
  seats[1].player.hands[0] = 3;
  expect(() => outer.save({ seats })).toThrow('seats[1].player.hands[0]');
});

test('a check sees the state that the load would replace', () => {
  const check = ({ round }, into) => into?.round > round && 'rounds only go up';
  const { save, load } = formatOf({ round: 'u8' }, { check });
  expect(load(save({ round: 2 }), { round: 1 })).toEqual({ round: 2 });
  expect(faultOf(() => load(save({ round: 2 }), { round: 3 })).code).toBe('inconsistent');
});

test('a fault in the last field leaves nested states before it untouched', () => {
  const fields = { a: randomFormat, b: { save: saveRandom, load: loadRandom }, last: 'bool' };
  const { save, load } = formatOf(fields);
  const bytes = save({ a: createRandom(1), b: createRandom(2), last: true });
  bytes[bytes.length - 1] = 9;
  const into = { a: createRandom(3), b: createRandom(4), last: false };
  faultOf(() => load(bytes, into));
  expect(into).toEqual({ a: createRandom(3), b: createRandom(4), last: false });
});

test('a constant is kept by a load that finds it equal, and replaced otherwise', () => {
  const { save, load } = formatOf({ rules: { constant: { fields: { goal: 'u8' } } } });
  const rules = Object.freeze({ goal: 1 });
  const into = { rules };
  expect(load(save({ rules: { goal: 1 } }), into).rules).toBe(rules);
  expect(load(save({ rules: { goal: 2 } }), into).rules).toEqual({ goal: 2 });
});

test('old versions load through each upgrade in turn', () => {
  const first = formatOf({ points: 'u8' });
  const third = formatOf(
    { scores: { list: 'u32' }, round: 'u8' },
    {
      version: 3,
      upgrades: {
        1: { fields: { points: 'u8' }, upgrade: ({ points }) => ({ scores: [points] }) },
        2: { fields: { scores: { list: 'u32' } }, upgrade: (old) => ({ ...old, round: 1 }) },
      },
    },
  );
  const old = first.save({ points: 7 });
  expect(third.load(old)).toEqual({ scores: [7], round: 1 });
  expect(faultOf(() => first.load(third.save(third.load(old)))).code).toBe('unsupported-version');
  expect(faultOf(() => formatOf({}, { version: 2 }).load(old)).code).toBe('unsupported-version');
});

test('a bad definition or argument is a mistake, not bad data', () => {
  expect(() => formatOf({}, { tag: 'LONGER' })).toThrow(/defineFormat: tag/);
  expect(() => formatOf({}, { version: 0 })).toThrow(/defineFormat: version/);
  expect(() => formatOf({ x: { list: 'float' } })).toThrow(/x\[\].*"f32", "f64".*"vec3".*"float"/);
  expect(() => formatOf({ x: { list: 'u8', maxlength: 2 } })).toThrow(/"maxLength"/);
  expect(() => formatOf({}, { version: 2, upgrades: { 1: { fields: { x: 'int' } } } })).toThrow(
    /int/,
  );
  expect(() => formatOf({}).load([1, 2])).toThrow(TypeError);
});

const game = defineFormat({
  tag: 'GAME',
  version: 1,
  fields: {
    random: { save: saveRandom, load: loadRandom },
    walkers: { list: { fields: { at: { type: 'vec2', min: -1e6, max: 1e6 } } }, minLength: 1 },
    leader: { nullable: 'u8' },
  },
  restore: (_saved, into, copy) => copy(into ?? { events: createEventQueue() }),
});

describeSaveContract({
  name: 'own-game',
  tag: 'GAME',
  create: (seed) => ({
    events: createEventQueue(),
    random: createRandom(seed),
    walkers: Array.from({ length: seed + 1 }, () => ({ at: [0, 0] })),
    leader: null,
  }),
  step(state, random) {
    state.leader = nextInt(random, state.walkers.length);
    state.walkers[state.leader].at[0] = nextFloat(state.random);
    emit(state, { type: 'walked', walker: state.leader });
  },
  held: (state) => [state.random, state.walkers, state.walkers[0], state.walkers[0].at],
  save: game.save,
  load: game.load,
  fixtures: new URL('fixtures/', import.meta.url),
});
