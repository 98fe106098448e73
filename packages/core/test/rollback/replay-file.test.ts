import { readFileSync, writeFileSync } from 'node:fs';
import { checksum, createEventQueue, defineFormat } from '@hillock/core';
import {
  createAuthority,
  createReplay,
  defineInput,
  loadReplay,
  recordTick,
  saveReplay,
  seekReplay,
  stepAuthority,
} from '@hillock/core/rollback';
import { fuzz } from '@hillock/test-kit/fuzz';
import { describe, expect, test } from 'vitest';
import { createHand, pondFormat, pondSession, recordPond, stepPond, tickSaves } from './pond-game';
import { raceSession } from './race-game';

const formatError = (code) => expect.objectContaining({ name: 'FormatError', code });
const saveAt = (replay, tick) => pondFormat.save(seekReplay(replay, tick));

test('ten minutes of two players is under 100 kB, and any seek plays two seconds at most', () => {
  const { replay, saves } = recordPond(
    36_000,
    pondSession(),
    (tick) => tick % 1999 === 0 || tick === 36_000,
  );
  const file = saveReplay(replay);
  expect(file.length).toBeLessThan(100_000);

  let steps = 0;
  const step = (state, inputs) => stepPond(state, inputs, steps++);
  const opened = loadReplay(file, pondSession({ step }));
  expect(opened).toMatchObject({ firstTick: 0, lastTick: 36_000, version: '1', disagreesAt: null });
  for (const tick of Object.keys(saves).map(Number).reverse()) {
    steps = 0;
    expect(saveAt(opened, tick)).toEqual(saves[tick]);
    expect(steps).toBeLessThanOrEqual(120);
  }
});

test.each([0, 1, 119, 120, 121, 2000])(
  'a file of %i ticks saves again as the same bytes',
  (ticks) => {
    const { replay, saves } = recordPond(ticks);
    replay.note = '["Ann","Bo 🐐"]';
    const file = saveReplay(replay);
    const opened = loadReplay(file, pondSession());
    expect([opened.note, opened.lastTick]).toEqual([replay.note, ticks]);
    expect(saveReplay(opened)).toEqual(file);
    if (ticks > 0) expect(saveAt(opened, ticks)).toEqual(saves[ticks]);
  },
);

test('a file brings its own players, and what saveTick leaves out', () => {
  const { replay, saves } = recordPond(3000, pondSession(tickSaves, { players: 3, drag: 0.7 }));
  const opened = loadReplay(saveReplay(replay), pondSession(tickSaves));
  expect([opened.players, opened.disagreesAt]).toEqual([3, null]);
  for (const tick of [2999, 5, 1500]) expect(saveAt(opened, tick)).toEqual(saves[tick]);
});

test('an authority records into its replay', () => {
  const session = pondSession();
  const replay = createReplay(session);
  const authority = createAuthority({ ...session, replay });
  const hand = createHand(1);
  while (authority.tick < 300) stepAuthority(authority, [hand()]);
  const opened = loadReplay(saveReplay(replay), pondSession());
  expect(saveAt(opened, 300)).toEqual(pondFormat.save(authority.state));
  expect(() => createAuthority({ ...raceSession(), replay })).toThrow(TypeError);
});

describe('a file from another version', () => {
  const { replay, saves } = recordPond(3000);
  const file = saveReplay(replay);
  const open = (overrides) => loadReplay(file, { ...pondSession(overrides), version: '2' });
  const changingAt = (tick, change) => (state, inputs) => {
    stepPond(state, inputs);
    if (state.tick === tick) change(state);
  };

  test.each([1, 240, 777, 3000])(
    'says that it stops agreeing at tick %i, and shows its key frames',
    (tick) => {
      const opened = open({ step: changingAt(tick, (state) => state.players[1].dashes++) });
      expect(opened).toMatchObject({ version: '1', disagreesAt: tick, lastTick: 3000 });
      expect(opened.keyFrames.length).toBeGreaterThan(5);
      for (const at of [tick - 1, ...opened.keyFrames])
        expect(saveAt(opened, at)).toEqual(saves[at]);
      if (tick < 2999) expect(() => seekReplay(opened, 2999)).toThrow(`tick ${tick}`);
      expect(() => recordTick(opened, pondSession().game.state, [])).toThrow(RangeError);
      expect(saveReplay(opened)).toEqual(file);
    },
  );

  test('opens though a step throws, or the inputs have another size', () => {
    expect(open({ step: changingAt(50, () => null.x) }).disagreesAt).toBe(50);
    const { idleInput, ...codec } = defineInput({ jump: 'press' });
    const opened = loadReplay(file, { ...pondSession(codec), idleInput });
    expect([opened.disagreesAt, saveAt(opened, 3000)]).toEqual([1, saves[3000]]);
  });

  test('plays to its end when only the layout of its saves has changed', () => {
    const wrapper = defineFormat({ tag: 'WRAP', version: 1, fields: { pond: pondFormat } });
    const save = (pond) => wrapper.save({ pond });
    const load = (bytes, into) =>
      bytes[0] === 80
        ? pondFormat.load(bytes, into)
        : { events: createEventQueue(), ...wrapper.load(bytes).pond };
    const opened = open({ save, load });
    expect([opened.disagreesAt, saveAt(opened, 2999)]).toEqual([null, saves[2999]]);

    const changed = open({
      save,
      load,
      step: changingAt(777, (state) => state.players[0].dashes++),
    });
    expect(changed.disagreesAt - 1).toBe(changed.keyFrames.findLast((tick) => tick < 777));
  });
});

describe('bad files', () => {
  const file = saveReplay(recordPond(150).replay);

  test('are refused with a cause', () => {
    const open =
      (bytes, session = pondSession()) =>
      () =>
        loadReplay(bytes, session);
    expect(open(new TextEncoder().encode('a shopping list'))).toThrow(formatError('bad-magic'));
    expect(open(file.subarray(0, -9))).toThrow(formatError('truncated'));
    expect(open(file.with(-10, ~file.at(-10)))).toThrow(formatError('inconsistent'));
    expect(open(file, raceSession())).toThrow(formatError('bad-magic'));
    expect(open('text')).toThrow(TypeError);
  });

  test('fuzz: damage under a mended checksum is refused, or leaves a replay that seeks', () => {
    const counts = fuzz({
      samples: [file],
      read(bytes) {
        const view = new DataView(bytes.buffer);
        if (bytes.length > 4)
          view.setUint32(bytes.length - 4, checksum(bytes.subarray(0, -4)), true);
        return loadReplay(bytes, pondSession());
      },
      use(opened) {
        const last = (opened.disagreesAt ?? opened.lastTick + 1) - 1;
        for (const tick of [last, ...opened.keyFrames]) saveAt(opened, tick);
      },
      runs: 500,
    });
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(20);
  });
});

test('the file that version 1 of the format wrote still opens', () => {
  const fixture = new URL('../fixtures/replay.v1.bin', import.meta.url);
  const { replay, saves } = recordPond(600);
  if (process.env.HILLOCK_WRITE_FIXTURES) writeFileSync(fixture, saveReplay(replay));
  const opened = loadReplay(readFileSync(fixture), pondSession());
  expect([opened.disagreesAt, saveAt(opened, 599)]).toEqual([null, saves[599]]);
});
