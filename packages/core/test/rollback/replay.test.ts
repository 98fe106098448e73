import { createRandom, drainEvents, emit } from '@hillock/core';
import {
  clearReplay,
  createReplay,
  recordTick,
  seekReplay,
  stepSyncTest,
} from '@hillock/core/rollback';
import { describe, expect, test } from 'vitest';
import { idleInput, raceInput, raceSession, saveRace } from './race-game';

function record(ticks, options) {
  const session = raceSession();
  const { state, step } = session.game;
  const replay = createReplay({ ...session, keyFrameEvery: 10, ...options });
  const random = createRandom(1);
  const saves = [saveRace(state)];
  const events = [[]];
  for (let tick = 0; tick < ticks; tick++) {
    step(state, recordTick(replay, state, [raceInput(0, random), null, raceInput(2, random)]));
    saves.push(saveRace(state));
    events.push(drainEvents(state));
  }
  return { replay, state, saves, events };
}

describe('a replay', () => {
  test('seeks to any tick, in any order, without touching the live game', () => {
    const { replay, state, saves } = record(100);
    for (const tick of [100, 0, 10, 9, 11, 11, 57, 99, 1, 20]) {
      expect(saveRace(seekReplay(replay, tick))).toEqual(saves[tick]);
    }
    expect(saveRace(state)).toEqual(saves[100]);
  });

  test('played tick by tick, gives the events again', () => {
    const { replay, events } = record(100);
    expect(events.flat().length).toBeGreaterThan(3);
    expect(events.map((_, tick) => drainEvents(seekReplay(replay, tick)))).toEqual(events);
  });

  test('forgets what is older than keepTicks, a key frame at a time', () => {
    const { replay, saves } = record(104, { keepTicks: 25 });
    expect([replay.firstTick, replay.lastTick]).toEqual([70, 104]);
    expect(saveRace(seekReplay(replay, 70))).toEqual(saves[70]);
    expect(() => seekReplay(replay, 69)).toThrow(/tick.*70.*104/);
  });

  test('hands back inputs as packing leaves them, and shows nothing stale once cleared', () => {
    const { replay, state } = record(5);
    seekReplay(replay, 1);
    clearReplay(replay);
    expect(() => seekReplay(replay, 0)).toThrow(RangeError);
    expect(recordTick(replay, state, [{ speed: 2.7 }])[0]).toEqual({ speed: 2, honk: false });
    expect(seekReplay(replay, 1).places[0]).toBe(state.places[0] + 2);
  });
});

describe('the sync test', () => {
  const inputs = [{ speed: 1, honk: true }, idleInput];
  const verdicts = (game) => [1, 2].map(() => stepSyncTest(game, inputs));

  test('passes a sound game, and steps it once', () => {
    const { game } = raceSession();
    expect(verdicts(game)).toMatchObject([
      { ok: true, events: [{ type: 'honked' }] },
      { ok: true },
    ]);
    expect(game.state.places[0]).toBe(2);
  });

  test('refuses a misspelt or a lone saveTick, which it could not test', () => {
    const { game } = raceSession();
    expect(() => verdicts({ ...game, savetick: game.save })).toThrow(/"savetick".*"saveTick"/);
    expect(() => verdicts({ ...game, saveTick: game.save, loadTick: undefined })).toThrow(
      /loadTick/,
    );
    expect(game.state.places[0]).toBe(0);
  });

  test('catches a field that the save leaves out', () => {
    const { game } = raceSession({
      step(state) {
        state.boost = (state.boost ?? 0) + 1;
        state.places[1] += state.boost;
      },
    });
    expect(verdicts(game)).toMatchObject([
      { ok: true },
      { reason: 'state-differs', differences: [{ path: 'places[1]', a: 3, b: 2 }] },
    ]);
  });

  test('catches a field that only saveTick leaves out', () => {
    const { game } = raceSession({
      saveTick: ({ places }) => saveRace({ places, history: 0 }),
      loadTick: (bytes, into) => Object.assign(into, { places: game.load(bytes).places }),
    });
    expect(verdicts(game)[0]).toMatchObject({ differences: [{ path: 'history' }] });
  });

  test('catches a difference that shows only in events', () => {
    let calls = 0;
    const { game } = raceSession({ step: (state) => emit(state, { type: 'call', n: calls++ }) });
    expect(verdicts(game)[0].reason).toBe('events-differ');
  });
});
