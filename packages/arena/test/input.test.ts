import {
  ARENA_INPUT_BYTES,
  packArenaInput,
  predictArenaInput,
  saveArena,
  stepArena,
  unpackArenaInput,
} from '@hillock/arena';
import { createRandom } from '@hillock/core';
import { fuzz } from '@hillock/test-kit/fuzz';
import { expect, test } from 'vitest';
import { randomInput, run, started } from './play';

const BUSY = {
  moveX: 0.5,
  moveZ: -1,
  jump: true,
  jumpHeld: true,
  shoot: true,
  use: true,
  yawDelta: Math.PI / 2,
  pitchDelta: -Math.PI / 4,
  command: 66,
  bot: true,
};

const repacked = (input) => unpackArenaInput(packArenaInput(input));

test('an idle input is all zeros, even over old bytes', () => {
  for (const idle of [{}, null, undefined, { moveX: -0, yawDelta: NaN, shoot: false }]) {
    const out = new Uint8Array(ARENA_INPUT_BYTES).fill(9);
    expect(packArenaInput(idle, out)).toBe(out);
    expect([...out]).toEqual([0, 0, 0, 0, 0, 0, 0, 0]);
  }
});

test('each field survives packing on its own', () => {
  for (const [key, value] of Object.entries(BUSY)) {
    expect(repacked({ [key]: value })).toEqual({ ...repacked({}), [key]: value });
  }
});

test('wild values are clamped, and what is no number counts as 0', () => {
  expect(
    repacked({ moveX: 7, moveZ: -Infinity, yawDelta: 99, pitchDelta: -99, command: 1e9 }),
  ).toMatchObject({ moveX: 1, moveZ: -1, yawDelta: Math.PI, pitchDelta: -Math.PI, command: 255 });
  expect(repacked({ moveX: '1', moveZ: 1n, yawDelta: {}, command: -4 })).toEqual(repacked({}));
});

test('a prediction holds what is held, and repeats no press, command or turn', () => {
  const out = repacked({});
  expect(predictArenaInput(BUSY, out)).toBe(out);
  expect(out).toEqual({ ...BUSY, jump: false, command: 0, yawDelta: 0, pitchDelta: 0 });
});

test('a game plays the same from raw inputs and from packed ones', () => {
  const [raw, packed] = [started({ players: 2 }), started({ players: 2 })];
  const random = createRandom(1);
  for (let tick = 0; tick < 200; tick++) {
    const inputs = [randomInput(random), randomInput(random)];
    stepArena(raw, inputs);
    stepArena(packed, inputs.map(repacked));
  }
  expect(saveArena(packed)).toEqual(saveArena(raw));
});

test('missing and nonsense inputs are idle, and inputs are never written to', () => {
  const [idle, odd] = [started({ players: 4 }), started({ players: 4 })];
  run(idle, 10);
  run(odd, 10, [null, 'jump', Object.freeze({ moveX: NaN, yawDelta: NaN }), 7, { jump: true }]);
  expect(saveArena(odd)).toEqual(saveArena(idle));
});

test('too few bytes are a mistake', () => {
  expect(() => unpackArenaInput(new Uint8Array(7))).toThrow(/bytes\.length.*8.*7/);
  expect(() => packArenaInput({}, [])).toThrow(TypeError);
});

test('fuzz: any bytes unpack to an input that packs to itself', () => {
  const counts = fuzz({
    samples: [packArenaInput(BUSY), new Uint8Array(8).fill(0x80)],
    read: (bytes) => unpackArenaInput(Uint8Array.from({ length: 8 }, (_, i) => bytes[i])),
    use: (input) => expect(repacked(input)).toEqual(input),
  });
  expect(counts.refused).toBe(0);
});
