// A tiny game for the rollback tests. Any wrong input changes its state for good.
import { createEventQueue, defineFormat, drainEvents, emit, nextInt } from '@hillock/core';

const format = defineFormat({
  tag: 'RACE',
  version: 1,
  fields: { places: { list: 'u32', minLength: 4, maxLength: 4 }, history: 'u32' },
  restore: (_saved, into, copy) => copy(into ?? { events: createEventQueue() }),
});

export const idleInput = { speed: 0, honk: false };

export function raceSession(overrides) {
  const game = {
    state: { places: [0, 0, 0, 0], history: 0, events: createEventQueue() },
    step(state, inputs) {
      for (const [seat, { speed, honk }] of inputs.entries()) {
        state.places[seat] = (state.places[seat] + speed) >>> 0;
        state.history = (Math.imul(state.history, 31) + speed + (honk ? 9 : 0)) >>> 0;
        if (honk) emit(state, { type: 'honked', seat, history: state.history });
      }
    },
    save: format.save,
    load: format.load,
    drainEvents,
    packInput: ({ speed, honk }) => Uint8Array.of(speed, honk ? 1 : 0),
    unpackInput: (bytes) => ({ speed: bytes[0] & 7, honk: bytes[1] === 1 }),
    predictInput: ({ speed }) => ({ speed, honk: false }),
    ...overrides,
  };
  return { game, players: 4, idleInput };
}

export function raceInput(_seat, random) {
  return { speed: nextInt(random, 8), honk: nextInt(random, 20) === 0 };
}

export const saveRace = format.save;
