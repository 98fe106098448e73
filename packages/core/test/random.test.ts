import { checksum, createRandom, loadRandom, nextFloat, nextInt, saveRandom } from '@hillock/core';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { expect, test } from 'vitest';

const utf8 = (text) => new TextEncoder().encode(text);

function randomWithState(words) {
  const bytes = saveRandom(createRandom(0));
  bytes.set(new Uint8Array(Uint32Array.from(words).buffer), bytes.length - 16);
  return loadRandom(bytes);
}

test.each([
  ['', 0x02cc5d05],
  ['a', 0x550d7456],
  ['abc', 0x32d153ff],
  ['Nobody inspects the spammish repetition', 0xe2293b2f],
])('the checksum of %j is the published xxHash32', (text, expected) => {
  expect(checksum(utf8(text))).toBe(expected);
});

test('the generator gives the published xoshiro128** outputs for the state 1, 2, 3, 4', () => {
  const random = randomWithState([1, 2, 3, 4]);
  expect(Array.from({ length: 10 }, () => nextFloat(random) * 2 ** 32)).toEqual([
    11520, 0, 5927040, 70819200, 2031721883, 1637235492, 1287239034, 3734860849, 3729100597,
    4258142804,
  ]);
});

test('the state is the hash of the seed as UTF-8 text, with hash seeds 0 to 3', () => {
  const words = (seed) => new Uint32Array(saveRandom(createRandom(seed)).slice(-16).buffer);
  expect([...words('').subarray(0, 2)]).toEqual([0x02cc5d05, 0x0b2cb792]);
  expect(words('snø')[0]).toBe(checksum(utf8('snø')));
  expect(words(7)).toEqual(words('7'));
});

test('whole numbers are unbiased where a plain remainder would favour the low third', () => {
  const random = createRandom('bias');
  const draws = Array.from({ length: 30_000 }, () => nextInt(random, 3 * 2 ** 30));
  expect(draws.filter((draw) => draw < 2 ** 30).length / draws.length).toBeCloseTo(1 / 3, 1.7);
});

test('mistakes name the argument', () => {
  expect(() => nextInt(createRandom(0), 0)).toThrow(/nextInt: below .* got 0/);
  expect(() => nextInt(createRandom(0), 1.5)).toThrow(RangeError);
  expect(() => createRandom(NaN)).toThrow(/createRandom: seed .* got NaN/);
  expect(() => createRandom(undefined)).toThrow(TypeError);
  expect(() => checksum('text')).toThrow(TypeError);
});

test('a state of all zeros, which would give 0 forever, is refused', () => {
  expect(() => randomWithState([0, 0, 0, 0])).toThrow(/all zeros/);
});

describeSaveContract({
  name: 'random',
  tag: 'RAND',
  create: createRandom,
  step: nextFloat,
  save: saveRandom,
  load: loadRandom,
  fixtures: new URL('fixtures/', import.meta.url),
});
