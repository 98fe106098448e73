// xoshiro128** 1.1, by David Blackman and Sebastiano Vigna.
import { defineFormat } from './format/define';
import type { Format } from './format/format';
import { rotate, xxHash32 } from './hash';
import { checkInteger, checkSeed, reject } from './internal/checks';

/** A seeded generator. Its numbers are the same in every engine. Not for secrets. */
export interface Random {
  /** Not API: it may change in any release. */
  readonly internal: Int32Array;
}

const WORD_VALUES = 0x100000000;

/** Creates a generator. The seeds `7` and `'7'` are the same. */
export function createRandom(seed: number | string): Random {
  checkSeed('createRandom', seed);
  const text = new TextEncoder().encode(String(seed));
  return { internal: Int32Array.of(0, 1, 2, 3).map((word) => xxHash32(text, word)) };
}

/** The next number in [0, 1), made from 32 random bits. */
export function nextFloat(random: Random): number {
  return nextUint32(random) / WORD_VALUES;
}

/** The next whole number from 0 to `below` − 1, each equally likely. `below` is up to 2³². */
export function nextInt(random: Random, below: number): number {
  checkInteger('nextInt', 'below', below, 1, WORD_VALUES);
  // The last, incomplete run of remainders would favour the low ones, so it is drawn again.
  for (;;) {
    const word = nextUint32(random);
    const remainder = word % below;
    if (word - remainder + below <= WORD_VALUES) return remainder;
  }
}

export function nextUint32(random: Random): number {
  const words = random.internal;
  const first = words[0];
  const second = words[1];
  const third = words[2] ^ first;
  const fourth = words[3] ^ second;
  words[0] = first ^ fourth;
  words[1] = second ^ third;
  words[2] = third ^ (second << 9);
  words[3] = rotate(fourth, 11);
  return Math.imul(rotate(Math.imul(second, 5), 7), 9) >>> 0;
}

/** The format of a generator, to use as a field of `defineFormat`. */
export const randomFormat: Format<Random> = /* @__PURE__ */ defineFormat({
  tag: 'RAND',
  version: 1,
  name: 'Random',
  fields: { internal: { array: 'i32', minLength: 4, maxLength: 4 } },
  check: ({ internal }) =>
    (internal[0] | internal[1] | internal[2] | internal[3]) === 0 && 'the state is all zeros',
  restore(saved, into: Random | undefined): Random {
    if (!into) return saved;
    for (let i = 0; i < 4; i++) into.internal[i] = saved.internal[i];
    return into;
  },
});

/** The generator as bytes: a view of `out` when it fits. */
export function saveRandom(random: Random, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  checkRandom('saveRandom', 'random', random);
  return randomFormat.save(random, out);
}

/** Reads a saved generator, in place when given `into`. Bad bytes throw a `FormatError`. */
export function loadRandom(bytes: Uint8Array, into?: Random): Random {
  if (into !== undefined) checkRandom('loadRandom', 'into', into);
  return randomFormat.load(bytes, into);
}

function checkRandom(fn: string, name: string, random: Random): void {
  if (random?.internal?.length !== 4) reject(fn, name, 'a generator', random, 'state');
}
