// A bot is a source of inputs. A few times a second it thinks, choosing a target and a course;
// on every tick it turns those into the stick and buttons that a person would use.

import { nextFloat, nextInt } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import type { Body } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import { type ArenaInput, idleInput } from '../input';
import { useActionOf } from '../modes/bomb';
import { weaponOf } from '../shots/launch';
import { type ArenaState, isFighting, type PlayerState } from '../state';
import { groundDistance, offsetBetween, pitchAlong, turnedLeft, yawAlong } from '../vectors';
import { MAX_BIAS, NOBODY } from './brain';
import { halt, setCourse } from './course';
import { choosePurchase, planDefuse } from './defuse-plan';
import { planHill } from './hill-plan';
import { chooseTarget, targetOf } from './target';
import { walk } from './walk';

/** Radians from its mark within which a bot fires. */
const TRIGGER_ANGLE = 0.15;

/** A bot turns to face a waypoint that is at least this many metres off. */
const LOOK_RANGE = 2;

/** The knockback, in m/s, that stuns a bot for as long as its skill says. */
const FULL_KNOCK = 8;

/** As much as a save holds. */
const MAX_STALLED = 0xffff;

/** What the bot in a seat does on this tick. */
export function playBot(arena: ArenaState, player: PlayerState): ArenaInput {
  const input = idleInput();
  if (!player.alive) return input;
  const { brain } = player.internal;
  brain.stalled = Math.min(brain.stalled + 1, MAX_STALLED);
  // It sets no course in the air, so it does as soon as it lands.
  if (brain.wait > 0 && !player.body.landed) brain.wait--;
  else think(arena, player, input);

  const target = targetOf(arena, player);
  if (target) aimAt(arena, player, target, input);
  else lookAhead(player, input);
  if (brain.stun === 0) move(arena, player, input);
  // The way from where a knock has left it may be another.
  else if (--brain.stun === 0) brain.wait = 0;
  input.jumpHeld = true;
  input.use = brain.intent === 'use' && useActionOf(arena.match, player) !== null;
  return input;
}

/** Makes a bot forget its plans, at a spawn or as it takes over a seat. */
export function resetBrain(arena: ArenaState, player: PlayerState): void {
  const { brain } = player.internal;
  brain.wait = brain.stun = brain.error = brain.stalled = 0;
  brain.target = NOBODY;
  brain.bias = nextInt(arena.internal.random, MAX_BIAS + 1);
  halt(player);
}

/** A person takes a moment to answer a knock, and so does a bot. */
export function stun({ internal }: PlayerState, knockback: number): void {
  const ticks = Math.round(internal.skill.stun * Math.min(knockback / FULL_KNOCK, 1));
  internal.brain.stun = Math.max(internal.brain.stun, ticks);
  internal.brain.stalled = 0;
}

function think(arena: ArenaState, player: PlayerState, input: ArenaInput): void {
  const { match, hill } = arena;
  const { random } = arena.internal;
  const { brain, skill } = player.internal;
  // Uneven, so that no seat always gets to react first.
  brain.wait = (skill.reaction >> 1) + nextInt(random, skill.reaction);
  if (match?.phase === 'buy') input.command = choosePurchase(arena, match, player);
  if (!isFighting(arena)) {
    brain.target = NOBODY;
    brain.stalled = 0;
    return;
  }
  brain.target = chooseTarget(arena, player);
  brain.error = (nextFloat(random) * 2 - 1) * skill.error;
  if (brain.stun > 0) return;
  if (match) setCourse(arena, player, planDefuse(arena, match, player), input);
  if (hill) setCourse(arena, player, planHill(arena, hill, player), input);
}

function aimAt(arena: ArenaState, player: PlayerState, target: Body, input: ArenaInput): void {
  const { brain, skill } = player.internal;
  const offset = offsetBetween(player.body.position, target.position);
  const leadTime = (vec3.length(offset) / weaponOf(arena, player).speed) * skill.lead;
  offset[0] += target.velocity[0] * leadTime;
  offset[2] += target.velocity[2] * leadTime;
  // The error is a fresh draw at each thought, so it also decides the pauses.
  const isHesitant = brain.error < (2 * skill.hesitation - 1) * skill.error;
  const isOnTarget = turnTo(player, yawAlong(offset) + brain.error, pitchAlong(offset), input);
  input.shoot = isOnTarget && !isHesitant;
}

function lookAhead(player: PlayerState, input: ArenaInput): void {
  const { waypoint, trip } = player.internal.brain;
  const { position } = player.body;
  const next = trip?.follower.points[trip.follower.next] ?? waypoint;
  if (groundDistance(position, next) < LOOK_RANGE) return;
  turnTo(player, yawAlong(offsetBetween(position, next)), 0, input);
}

/** Turns as fast as skill allows. Returns whether the yaw is near. */
function turnTo(player: PlayerState, yaw: number, pitch: number, input: ArenaInput): boolean {
  const most = player.internal.skill.turn;
  const turns = (yaw - player.yaw) / (2 * Math.PI);
  const turn = (turns - Math.round(turns)) * 2 * Math.PI;
  input.yawDelta = clamp(turn, -most, most);
  input.pitchDelta = clamp(pitch - player.pitch, -most, most);
  return Math.abs(turn) < TRIGGER_ANGLE;
}

/** An input's stick is relative to the yaw that the bot has after this tick's turn. */
function move(arena: ArenaState, player: PlayerState, input: ArenaInput): void {
  const { stick, jump } = walk(arena, player);
  const relative = turnedLeft(stick, -(player.yaw + input.yawDelta));
  input.moveX = relative[0];
  input.moveZ = relative[2];
  input.jump ||= jump;
}
