// A bot is a source of inputs. A few times a second it thinks, choosing a target and a waypoint;
// on every tick it turns those into the stick and buttons that a person would use.
import { atan2, cos, nextFloat, nextInt, sin, wrapAngle } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import { arrive } from '@hillock/navigation';
import type { Body } from '@hillock/physics';
import type { ArenaInput } from '../input';
import { useActionOf } from '../modes/bomb';
import { isFighting } from '../modes/defuse';
import { weaponOf } from '../shots';
import type { ArenaState, PlayerState } from '../state';
import { levelDistance, setVector } from '../vectors';
import { NOBODY, PASS, STOP, USE } from './brain';
import { choosePurchase, planDefuse } from './defuse-plan';
import { planHill } from './hill-plan';
import { breakFree, keepInBounds, setCourse } from './route';
import { chooseTarget } from './target';

/** Radians from its mark within which a bot fires. */
const TRIGGER_ANGLE = 0.15;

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
  else lookAhead(player, input);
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
  const from = player.body.position;
  const to = target.position;
  const distance = levelDistance(from, to);
  const ahead = (distance / weaponOf(arena, player).speed) * skill.lead;
  const x = to[0] + target.velocity[0] * ahead - from[0];
  const z = to[2] + target.velocity[2] * ahead - from[2];
  const turn = wrapAngle(atan2(-x, -z) + brain.error - player.yaw);
  input.yawDelta = clamp(turn, -skill.turn, skill.turn);
  input.pitchDelta = clamp(
    atan2(to[1] - from[1], distance) - player.pitch,
    -skill.turn,
    skill.turn,
  );
  // The error is a fresh draw at each thought, so its sign and size also decide the pauses.
  const isHesitant = brain.error < (2 * skill.hesitation - 1) * skill.error;
  input.shoot = !isHesitant && Math.abs(turn) < TRIGGER_ANGLE;
}

function lookAhead({ body, yaw, pitch, internal }: PlayerState, input: ArenaInput): void {
  const { brain, skill } = internal;
  const x = brain.waypoint[0] - body.position[0];
  const z = brain.waypoint[2] - body.position[2];
  input.pitchDelta = clamp(-pitch, -skill.turn, skill.turn);
  if (x * x + z * z < 9) return;
  input.yawDelta = clamp(wrapAngle(atan2(-x, -z) - yaw), -skill.turn, skill.turn);
}

function walk(arena: ArenaState, player: PlayerState, input: ArenaInput): void {
  const { brain, skill, tuning } = player.internal;
  const { position, velocity, grounded } = player.body;
  const { waypoint } = brain;
  const { from, to } = arena.internal;
  const speed = tuning.maxSpeed * skill.pace;
  from[0] = position[0];
  from[1] = position[2];
  to[0] = waypoint[0];
  to[1] = waypoint[2];
  const wanted = arrive(from, to, speed, brain.intent === PASS ? 0 : speed * 0.3, to);

  // Friction is weak, so it leans against whatever speed it does not want.
  const x = wanted[0] * 2 - velocity[0];
  const z = wanted[1] * 2 - velocity[2];
  const scale = (1 / Math.max(Math.sqrt(x * x + z * z), speed)) * skill.pace;
  const yaw = player.yaw + input.yawDelta;
  const sine = sin(yaw) * scale;
  const cosine = cos(yaw) * scale;
  input.moveX = x * cosine - z * sine;
  input.moveZ = x * sine + z * cosine;

  const distance = levelDistance(position, waypoint);
  const isBelow = waypoint[1] > position[1] + 0.2;
  if (grounded && isBelow && distance < 1.5 + speed * 0.7) input.jump = true;
  if (brain.intent === PASS && distance < 0.7) brain.wait = 0;
}
