// A bot is a source of inputs. A few times a second it thinks, choosing a target and a waypoint;
// on every tick it turns those into the stick and buttons that a person would use.

import { nextFloat, nextInt, type Vec3 } from '@hillock/core';
import { setVector } from '@hillock/core/internal';
import { arrive } from '@hillock/navigation';
import type { Body } from '@hillock/physics';
import { toAim, turnLeft } from '../angles';
import type { ArenaInput } from '../input';
import { useActionOf } from '../modes/bomb';
import { weaponOf } from '../shots';
import { type ArenaState, isFighting, type PlayerState } from '../state';
import { levelDistance } from '../vectors';
import { NOBODY, PASS, STOP, USE } from './brain';
import { choosePurchase, planDefuse } from './defuse-plan';
import { planHill } from './hill-plan';
import { breakFree, keepInBounds, setCourse } from './route';
import { chooseTarget } from './target';

/** Radians from its mark within which a bot fires. */
const TRIGGER_ANGLE = 0.15;

/** A bot turns to face a waypoint that is at least this many metres off. */
const LOOK_RANGE = 3;

/** The knockback, in m/s, that dazes a bot for as long as its skill says. */
const FULL_KNOCK = 8;

/** Writes what the bot in a seat does on this tick. `input` comes in idle. */
export function playBot(arena: ArenaState, player: PlayerState, input: ArenaInput): void {
  if (!player.alive) return;
  const { brain } = player.internal;
  if (brain.wait > 0) brain.wait--;
  else think(arena, player, input);

  const target = brain.target === NOBODY ? null : arena.internal.bodies[brain.target];
  if (target) aimAt(arena, player, target, input);
  else lookAhead(arena, player, input);
  if (brain.daze > 0) brain.daze--;
  else walk(arena, player, input);
  input.jumpHeld = true;
  input.use = brain.intent === USE && useActionOf(arena, player) !== null;
}

/** Makes a bot forget its plans, at a spawn or as it takes over a seat. */
export function resetBrain(arena: ArenaState, { body, internal }: PlayerState): void {
  const { brain } = internal;
  brain.wait = brain.daze = brain.error = 0;
  brain.target = NOBODY;
  brain.intent = STOP;
  brain.whim = nextInt(arena.internal.random, 256);
  keepInBounds(arena.map, setVector(brain.waypoint, body.position));
}

/** A person takes a moment to answer a knock, and so does a bot. */
export function daze({ internal }: PlayerState, knockback: number): void {
  const ticks = Math.round(internal.skill.daze * Math.min(knockback / FULL_KNOCK, 1));
  internal.brain.daze = Math.max(internal.brain.daze, ticks);
}

function think(arena: ArenaState, player: PlayerState, input: ArenaInput): void {
  const { random, goal } = arena.internal;
  const { brain, skill } = player.internal;
  // Uneven, so that no seat always gets to react first.
  brain.wait = (skill.reaction >> 1) + nextInt(random, skill.reaction);
  if (arena.match?.phase === 'buy') input.command = choosePurchase(arena, arena.match, player);
  if (!isFighting(arena)) {
    brain.target = NOBODY;
    return;
  }
  brain.target = chooseTarget(arena, player);
  brain.error = (nextFloat(random) * 2 - 1) * skill.error;
  const intent = arena.match
    ? planDefuse(arena, arena.match, player, goal)
    : planHill(arena, player, goal);
  if (breakFree(arena, player)) input.jump = true;
  else setCourse(arena, player, goal, intent);
}

function aimAt(arena: ArenaState, player: PlayerState, target: Body, input: ArenaInput): void {
  const { brain, skill } = player.internal;
  const { direction } = arena.internal;
  const from = player.body.position;
  const to = target.position;
  const ahead = (levelDistance(from, to) / weaponOf(arena, player).speed) * skill.lead;
  direction[0] = to[0] + target.velocity[0] * ahead - from[0];
  direction[1] = to[1] - from[1];
  direction[2] = to[2] + target.velocity[2] * ahead - from[2];
  toAim(direction);
  direction[0] += brain.error;
  // The error is a fresh draw at each thought, so it also decides the pauses.
  const isHesitant = brain.error < (2 * skill.hesitation - 1) * skill.error;
  input.shoot = turnTo(player, direction, input) && !isHesitant;
}

function lookAhead(arena: ArenaState, player: PlayerState, input: ArenaInput): void {
  const { waypoint } = player.internal.brain;
  const { position } = player.body;
  const { direction } = arena.internal;
  if (levelDistance(position, waypoint) < LOOK_RANGE) return;
  direction[0] = waypoint[0] - position[0];
  direction[1] = 0;
  direction[2] = waypoint[2] - position[2];
  toAim(direction);
  turnTo(player, direction, input);
}

/** Turns toward a yaw and a pitch as fast as skill allows. Returns whether the yaw is near. */
function turnTo({ yaw, pitch, internal }: PlayerState, aim: Vec3, input: ArenaInput): boolean {
  const most = internal.skill.turn;
  const turns = (aim[0] - yaw) / (2 * Math.PI);
  const turn = (turns - Math.round(turns)) * 2 * Math.PI;
  input.yawDelta = Math.min(Math.max(turn, -most), most);
  input.pitchDelta = Math.min(Math.max(aim[1] - pitch, -most), most);
  return Math.abs(turn) < TRIGGER_ANGLE;
}

function walk(arena: ArenaState, player: PlayerState, input: ArenaInput): void {
  const { brain, skill, tuning } = player.internal;
  const { position, velocity, grounded } = player.body;
  const { waypoint } = brain;
  const { from, to, direction } = arena.internal;
  const speed = tuning.maxSpeed * skill.pace;
  from[0] = position[0];
  from[1] = position[2];
  to[0] = waypoint[0];
  to[1] = waypoint[2];
  const wanted = arrive(from, to, speed, brain.intent === PASS ? 0 : speed * 0.3, to);

  // Friction is weak, so it leans against whatever speed it does not want.
  const x = wanted[0] * 2 - velocity[0];
  const z = wanted[1] * 2 - velocity[2];
  const scale = skill.pace / Math.max(Math.sqrt(x * x + z * z), speed);
  direction[0] = x * scale;
  direction[1] = -player.yaw - input.yawDelta;
  direction[2] = z * scale;
  turnLeft(direction);
  input.moveX = direction[0];
  input.moveZ = direction[2];

  const distance = levelDistance(position, waypoint);
  // It takes off about one jump's length away, and thinks again as it rounds a corner.
  const isBelow = waypoint[1] > position[1] + 0.2;
  if (grounded && isBelow && distance < 1.5 + speed * 0.7) input.jump = true;
  if (brain.intent === PASS && distance < 0.7) brain.wait = 0;
}
