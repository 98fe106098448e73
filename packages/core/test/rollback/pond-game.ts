// A game with nested saves, a map that no tick changes and analogue inputs.
import {
  cos,
  createEventQueue,
  createRandom,
  defineFormat,
  drainEvents,
  nextFloat,
  nextInt,
  sin,
} from '@hillock/core';
import { createReplay, defineInput, recordTick } from '@hillock/core/rollback';

const input = defineInput({ move: 'axis2', aim: 'angle', dash: 'press', block: 'hold' });
const body = defineFormat({
  tag: 'BODY',
  version: 1,
  fields: { position: 'vec2', velocity: 'vec2' },
});
const moving = { tick: 'u32', players: { list: { fields: { body, dashes: 'u32' } } } };
const restore = (_saved, into, copy) => copy(into ?? { events: createEventQueue() });
const tickFormat = defineFormat({ tag: 'PNDT', version: 1, fields: moving, restore });
export const pondFormat = defineFormat({
  tag: 'POND',
  version: 1,
  fields: { ...moving, drag: 'f64' },
  restore,
});

export function stepPond(state, inputs) {
  for (const [seat, { move, aim, dash, block }] of inputs.entries()) {
    const player = state.players[seat];
    const { position, velocity } = player.body;
    player.dashes += Number(dash);
    for (const [axis, facing] of [cos(aim), sin(aim)].entries()) {
      velocity[axis] = velocity[axis] * (block ? 0.5 : state.drag) + move[axis] + facing / 8;
      position[axis] += velocity[axis] / 60;
    }
  }
  state.tick++;
}

export const tickSaves = { saveTick: tickFormat.save, loadTick: tickFormat.load };

export function pondSession(overrides, { players = 2, drag = 0.9 } = {}) {
  const { idleInput, ...codec } = input;
  const player = () => ({ body: { position: [0, 0], velocity: [0, 0] }, dashes: 0 });
  const state = {
    tick: 0,
    players: Array.from({ length: players }, player),
    drag,
    events: createEventQueue(),
  };
  const { save, load } = pondFormat;
  const game = { state, step: stepPond, save, load, drainEvents, ...codec, ...overrides };
  return { game, players, idleInput, version: '1' };
}

/** Someone with a stick and a mouse: the stick swings to a new way a few times a second, and the aim never rests. */
export function createHand(seed) {
  const random = createRandom(seed);
  const hand = { move: [0, 0], aim: 0, dash: false, block: false };
  let goal = [0, 0];
  let turn = 0;
  return () => {
    if (nextInt(random, 30) === 0) goal = [nextInt(random, 3) - 1, nextInt(random, 3) - 1];
    if (nextInt(random, 20) === 0) turn = (nextFloat(random) - 0.5) / 10;
    if (nextInt(random, 90) === 0) hand.block = !hand.block;
    hand.move = hand.move.map((at, i) => at + Math.max(-0.25, Math.min(goal[i] - at, 0.25)));
    hand.aim += turn;
    hand.dash = nextInt(random, 60) === 0;
    return { ...hand };
  };
}

/** Gives the replay, and the save of every tick that `isKept`. */
export function recordPond(ticks, session = pondSession(), isKept = () => true) {
  const { state, step } = session.game;
  const replay = createReplay(session);
  const hands = state.players.map((_, seat) => createHand(seat));
  const saves = [pondFormat.save(state)];
  for (let tick = 1; tick <= ticks; tick++) {
    step(
      state,
      recordTick(
        replay,
        state,
        hands.map((hand) => hand()),
      ),
    );
    if (isKept(tick)) saves[tick] = pondFormat.save(state);
  }
  return { replay, saves };
}
