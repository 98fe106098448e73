// Games that are nothing like the arena. Each seat scores a point for a tap, and for each tick that it pushes.
import { createEventQueue, defineFormat, drainEvents, emit } from '@hillock/core';
import { defineInput } from '@hillock/core/rollback';

const { idleInput, ...codec } = defineInput({ push: 'hold', tap: 'press', robot: 'hold' });

const { save, load } = defineFormat({
  tag: 'TALY',
  version: 1,
  fields: {
    mode: 'string',
    seed: 'u53',
    tick: 'u32',
    scores: { list: 'u32' },
    robotTicks: { list: 'u32' },
    ballast: { constant: { array: 'u8' } },
  },
  restore: (_saved, into, copy) => copy(into ?? { events: createEventQueue() }),
});

function step(state, inputs) {
  for (const [seat, { push, tap, robot }] of inputs.entries()) {
    if (tap && state.mode === 'brittle') throw new Error('a bug in the game');
    state.scores[seat] += Number(push) + Number(tap);
    state.robotTicks[seat] += Number(robot);
  }
  emit(state, { type: 'ticked', tick: state.tick++ });
}

/** One game that goes on for good. */
export const tally = {
  name: 'tally',
  seats: 2,
  modes: ['plain', 'other "one"', 'brittle'],
  create({ mode, seats, seed }) {
    const zeros = () => Array(seats).fill(0);
    const ballast = new Uint8Array(mode === 'heavy' ? 1_000_000 : 0);
    const events = createEventQueue();
    const state = { mode, seed, tick: 0, scores: zeros(), robotTicks: zeros(), ballast, events };
    return { game: { state, step, save, load, drainEvents, ...codec }, players: seats, idleInput };
  },
  standIn: () => ({ ...idleInput, robot: true }),
};

/** Games in turn, each to 20 points. */
export const duel = {
  ...tally,
  name: 'duel',
  seats: 3,
  rate: 30,
  lobby: { isOver: ({ scores }) => Math.max(...scores) >= 20, countdown: 1 },
};

export const patientDuel = { ...duel, name: 'patient', lobby: { isOver: duel.lobby.isOver } };
export const heavy = { ...tally, name: 'heavy', modes: ['heavy'], checksumEvery: 600 };
