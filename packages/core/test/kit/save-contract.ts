// What every saved simulation state promises, as one suite.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRandom, drainEvents } from '@hillock/core';
import { describe, expect, test } from 'vitest';
import { fuzz } from './fuzz';

const hex = (bytes) => Buffer.from(bytes).toString('hex');

/**
 * - `create(seed)` gives a state. Let odd and even seeds differ in shape: players, size, rules.
 * - `step(state, random)` plays one step, and draws what it does only from `random` and the state.
 *   It must cope with any state that loads.
 * - `held(state)` lists the objects that a host may keep across a load.
 * - `fixtures` is the URL of the folder of `<name>.v<version>.bin`, one for each version. To write
 *   the file of a new version, run with HILLOCK_WRITE_FIXTURES=1.
 * - `firstVersion` is the first that could hold such a state, if it is not 1.
 * - `nestsOtherFormats` says that a stored file may hold older versions of those, and so need not
 *   save again to the same bytes.
 */
export function describeSaveContract(contract) {
  const { name, tag, create, step, save, load, held, fixtures, steps = 300, fuzzRuns } = contract;

  function play(state, script, count = steps) {
    const random = createRandom(script);
    for (let i = 0; i < count; i++) step(state, random);
    return state;
  }
  const played = (seed) => play(create(seed), `opening ${seed}`);
  const versionOf = (bytes) => bytes[4] + bytes[5] * 256;

  describe(`${name} keeps the save contract`, () => {
    test('the bytes start with a tag and a version', () => {
      const bytes = save(played(1));
      expect(String.fromCharCode(...bytes.subarray(0, 4))).toBe(tag);
      expect(versionOf(bytes)).toBeGreaterThan(0);
    });

    test('equal states give equal bytes, and different ones do not', () => {
      expect(hex(save(played(1)))).toBe(hex(save(played(1))));
      expect(hex(save(played(1)))).not.toBe(hex(save(played(2))));
      expect(hex(save(played(1)))).not.toBe(hex(save(create(1))));
    });

    test.each([1, 2, 3])('save, load, step gives what step alone gives (seed %i)', (seed) => {
      const plain = create(seed);
      let reloaded = create(seed);
      const [script, sameScript] = [createRandom(seed), createRandom(seed)];
      for (let i = 0; i < steps; i++) {
        if (plain.events) drainEvents(plain);
        reloaded = load(save(reloaded), i % 5 === 0 ? undefined : reloaded);
        step(plain, script);
        step(reloaded, sameScript);
        expect(hex(save(reloaded))).toBe(hex(save(plain)));
        if (plain.events) expect(drainEvents(reloaded)).toEqual(drainEvents(plain));
      }
    });

    test.each([
      [1, 2],
      [2, 1],
      [1, 3],
    ])('a load leaves nothing of the state it replaces (%i over %i)', (seed, otherSeed) => {
      const original = played(seed);
      const other = played(otherSeed);
      expect(load(save(original), other)).toBe(other);
      expect(hex(save(other))).toBe(hex(save(original)));
      expect(hex(save(play(other, 'on')))).toBe(hex(save(play(original, 'on'))));
    });

    test('rolling back keeps the objects that the host holds, and empties the events', () => {
      const state = played(1);
      const bytes = save(state);
      const future = hex(save(play(state, 'on')));
      const objects = () => [state.events, ...(held?.(state) ?? [])];
      const before = objects();
      load(bytes, state);
      for (const [i, object] of objects().entries()) expect(object).toBe(before[i]);
      if (state.events) expect(drainEvents(state)).toEqual([]);
      expect(hex(save(play(state, 'on')))).toBe(future);
    });

    test('queued events are not saved', () => {
      const state = played(1);
      const bytes = hex(save(state));
      if (state.events) drainEvents(state);
      expect(hex(save(state))).toBe(bytes);
    });

    test('a loaded state shares nothing with its bytes or its source', () => {
      const source = played(1);
      const bytes = save(source);
      const expected = hex(bytes);
      const [copy, twin] = [load(bytes), load(bytes)];
      bytes.fill(0xff);
      play(source, 'on');
      play(twin, 'on');
      expect(hex(save(copy))).toBe(expected);
    });

    test('a save is a view of `out` when it fits, at any offset, and loads from there', () => {
      const state = played(1);
      const expected = save(state);
      const out = new Uint8Array(expected.length + 3).fill(0xaa).subarray(3);
      const bytes = save(state, out);
      expect(bytes.buffer).toBe(out.buffer);
      expect(hex(bytes)).toBe(hex(expected));
      expect(hex(save(load(bytes)))).toBe(hex(expected));
      expect(hex(save(state, new Uint8Array(7)))).toBe(hex(expected));
    });

    test('cut, padded, foreign and future bytes are refused, and change nothing', () => {
      const bytes = save(played(1));
      const into = played(2);
      const before = hex(save(into));
      const refuses = (bad, code) =>
        expect(() => load(bad, into)).toThrow(
          expect.objectContaining({ name: 'FormatError', code }),
        );
      const stride = Math.ceil(bytes.length / 300);
      for (let end = bytes.length - 1; end >= 0; end -= stride) {
        refuses(bytes.subarray(0, end), 'truncated');
      }
      refuses(Uint8Array.from([...bytes, 0]), 'trailing-data');
      refuses(bytes.with(0, bytes[0] ^ 1), 'bad-magic');
      refuses(bytes.with(4, bytes[4] + 1), 'unsupported-version');
      expect(hex(save(into))).toBe(before);
      if (into.events) expect(drainEvents(into)).toEqual(drainEvents(played(2)));
    });

    test('fuzz: damaged bytes are refused, or give a state that steps and saves', () => {
      const into = played(2);
      const before = save(into);
      const counts = fuzz({
        samples: [save(played(1)), before, save(create(3))],
        runs: fuzzRuns,
        read: (bytes) => load(bytes, into),
        refused: () => expect(Buffer.compare(save(into), before)).toBe(0),
        use(state) {
          load(save(play(state, 'damaged', 5)));
          load(before, into);
        },
      });
      expect(counts.refused).toBeGreaterThan(0);
      expect(counts.read).toBeGreaterThan(0);
    });

    test('a stored file of every version loads and plays on', () => {
      const current = save(played(1));
      const fileOf = (version) => new URL(`${name}.v${version}.bin`, fixtures);
      if (process.env.HILLOCK_WRITE_FIXTURES) {
        mkdirSync(fixtures, { recursive: true });
        writeFileSync(fileOf(versionOf(current)), current);
      }
      for (let version = contract.firstVersion ?? 1; version <= versionOf(current); version++) {
        const stored = readFileSync(fileOf(version));
        expect(versionOf(stored)).toBe(version);
        const state = load(stored);
        const isCurrent = version === versionOf(current) && !contract.nestsOtherFormats;
        const again = save(isCurrent ? state : load(save(state)));
        expect(hex(again)).toBe(hex(isCurrent ? stored : save(state)));
        expect(versionOf(save(play(state, 'on')))).toBe(versionOf(current));
      }
    });
  });
}
