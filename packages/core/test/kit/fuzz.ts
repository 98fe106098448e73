import { createRandom, isFormatError, nextInt } from '@hillock/core';

const SCALE = Number(process.env.HILLOCK_FUZZ ?? 1);
const SEED = process.env.HILLOCK_FUZZ_SEED ?? 'fuzz';

const AWKWARD_WORDS = [0, 1, 2, 255, 256, 0xffff, 0x7fffffff, 0x80000000, 0xffffffff];
const AWKWARD_FLOATS = [0, -0, -1, 0.5, 1, 1e-300, 1e9, 2 ** 53, 1e300, NaN, Infinity, -Infinity];
const AWKWARD_TEXT = ['"', '{', '}', '[', ']', ',', ':', '\n', '\\', '-', '0', '1e999', 'null'];

/**
 * Gives damaged copies of `samples` to `read`, which must throw a `FormatError` or return a value.
 * `use(value, bytes)` then must not throw. HILLOCK_FUZZ multiplies `runs` for a long pass.
 * Returns how many inputs were read and how many refused.
 */
export function fuzz({ samples, read, use, refused, runs = 1000, text = false }) {
  const random = createRandom(SEED);
  const counts = { read: 0, refused: 0 };
  for (let run = 0; run < runs * SCALE; run++) {
    let bytes = samples[run % samples.length];
    for (let edits = 1 + nextInt(random, 3); edits > 0; edits--)
      bytes = damage(bytes, random, text);
    let value;
    try {
      value = read(bytes);
    } catch (error) {
      if (!isFormatError(error) || typeof error.code !== 'string') throw finding(run, bytes, error);
      counts.refused++;
      refused?.(bytes);
      continue;
    }
    try {
      use?.(value, bytes);
    } catch (error) {
      throw finding(run, bytes, error);
    }
    counts.read++;
  }
  return counts;
}

function damage(source, random, text) {
  const pick = (list) => list[nextInt(random, list.length)];
  const bytes = Uint8Array.from(source);
  const view = new DataView(bytes.buffer);
  const at = nextInt(random, bytes.length || 1);
  const room = bytes.length - at;
  const splice = (removed, added) =>
    Uint8Array.from(Buffer.concat([bytes.subarray(0, at), added, bytes.subarray(at + removed)]));

  const kind = nextInt(random, 12);
  if (kind === 0) return bytes.slice(0, at);
  if (kind === 1) return splice(1 + nextInt(random, 8), new Uint8Array());
  if (kind === 2) return splice(0, bytes.subarray(at, at + 1 + nextInt(random, 32)));
  if (kind < 8 && text) return splice(nextInt(random, 3), Buffer.from(pick(AWKWARD_TEXT)));
  if (kind < 5 && room >= 4) view.setUint32(at, pick(AWKWARD_WORDS), true);
  else if (kind < 8 && room >= 8) view.setFloat64(at, pick(AWKWARD_FLOATS), true);
  else if (kind < 10) bytes[at] ^= 1 << nextInt(random, 8);
  else bytes[at] = nextInt(random, 256);
  return bytes;
}

function finding(run, bytes, cause) {
  const input = Buffer.from(bytes.subarray(0, 2048)).toString('base64');
  return new Error(`Fuzz run ${run} (seed ${SEED}): ${cause.message}\nInput: ${input}`, { cause });
}
