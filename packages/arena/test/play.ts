// Plays an arena as a person would: by reading its public state and giving inputs.
import { createArena, drainEvents, startArena, stepArena } from '@hillock/arena';
import { nextFloat, nextInt, wrapAngle } from '@hillock/core';

/** How many times longer than by default a sweep is. `pnpm fuzz` raises it. */
export const SCALE = Number(process.env.HILLOCK_FUZZ ?? 1);

export const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

export function started(options) {
  const arena = createArena(options);
  startArena(arena);
  drainEvents(arena);
  return arena;
}

/** Steps `ticks` times and returns the events. `inputs` is a list, or gives one on each tick. */
export function run(arena, ticks, inputs = []) {
  return runUntil(arena, () => ticks-- === 0, inputs, Infinity);
}

export function runUntil(arena, isDone, inputs = [], seconds = 30) {
  const events = [];
  for (let ticks = 0; !isDone(events); ticks++) {
    if (ticks >= seconds * 60) throw new Error(`Still not done after ${seconds} s: ${isDone}`);
    stepArena(arena, typeof inputs === 'function' ? inputs() : inputs);
    events.push(...drainEvents(arena));
  }
  return events;
}

export const playOut = (arena, inputs = [], seconds = 600) =>
  runUntil(arena, () => arena.phase === 'game-over', inputs, seconds);

export const ofType = (events, type) => events.filter((event) => event.type === type);

export const distance = (a, b) => Math.hypot(a[0] - b[0], a[2] - b[2]);

export const speedOf = ({ body }) => Math.hypot(body.velocity[0], body.velocity[2]);

/** The input that turns a player to point at `target`, the feet of a body. */
export function aimAt({ body, yaw, pitch }, target) {
  const [x, y, z] = target.map((part, axis) => part - body.position[axis]);
  return {
    yawDelta: wrapAngle(Math.atan2(-x, -z) - yaw),
    pitchDelta: Math.atan2(y, Math.hypot(x, z)) - pitch,
  };
}

/** The input that walks a player to `target` and stops there, sliding round any wall on the way. */
function walkTo({ body, yaw }, target) {
  let x = target[0] - body.position[0] - body.velocity[0] * 0.4;
  let z = target[2] - body.position[2] - body.velocity[2] * 0.4;
  const wall = body.contacts.find(({ side }) => side === 'wall');
  if (wall) [x, z] = [wall.normal[2] * 9 - wall.normal[0], -wall.normal[0] * 9 - wall.normal[2]];
  const scale = 1 / Math.max(1, Math.hypot(x, z));
  return {
    moveX: (x * Math.cos(yaw) - z * Math.sin(yaw)) * scale,
    moveZ: (x * Math.sin(yaw) + z * Math.cos(yaw)) * scale,
  };
}

export function takeHill({ hill, players }, index) {
  const player = players[index];
  const { position, grounded } = player.body;
  const jump = grounded && position[1] < 0.5 && distance(position, hill.center) < 4;
  return { ...walkTo(player, hill.center), jump };
}

export function goTo(arena, index, target, others = []) {
  const player = arena.players[index];
  const isThere = () => distance(player.body.position, target) < 0.2 && speedOf(player) < 0.2;
  return runUntil(arena, isThere, () =>
    Object.assign([...others], { [index]: walkTo(player, target) }),
  );
}

export function randomInput(random) {
  const spread = (size) => (nextFloat(random) * 2 - 1) * size;
  return {
    moveX: spread(1.5),
    moveZ: spread(1.5),
    yawDelta: spread(0.1),
    pitchDelta: spread(0.05),
    jump: nextInt(random, 20) === 0,
    jumpHeld: nextInt(random, 2) === 0,
    shoot: nextInt(random, 2) === 0,
    use: nextInt(random, 2) === 0,
    command: nextInt(random, 10) === 0 ? [1, 2, 33, 64, 65, 67, 128, 255][nextInt(random, 8)] : 0,
  };
}

/**
 * Plays a game of four bots to its end, and returns its events. It throws if a bot is rescued, or
 * falls to its death with no hit to blame.
 */
export function watchBots(options) {
  const arena = started({ players: 0, bots: 4, ...options });
  const events = playOut(arena);
  const hitAt = [];
  for (const { type, tick, player, cause } of events) {
    if (type === 'hit') hitAt[player] = tick;
    const hasSlipped = cause === 'fall' && !(tick - hitAt[player] < 8 * 60);
    if (hasSlipped || type === 'rescued')
      throw new Error(`Bot ${player} went astray at tick ${tick}`);
  }
  return events;
}

/** Rules for a game that is soon over. */
export const BRIEF = {
  hill: { winningScore: 2 },
  match: { roundsToWin: 1, buyTime: 0.5, postRoundTime: 0.5 },
};
