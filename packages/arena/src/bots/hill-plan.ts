import type { Vec3 } from '@hillock/core';
import { activePowerUp, type Hill, isOnHill } from '@hillock/koth-hill';
import { canWalkStraight } from '@hillock/navigation';
import { jumpHeightOf } from '../map/jumps';
import { findGround } from '../map/routes';
import type { ArenaState, PlayerState } from '../state';
import { above, groundDistance } from '../vectors';
import type { Plan } from './brain';
import { routesOf } from './routes';

/** About how many seconds it takes to clear a contested hill. */
const FIGHT_TIME = 1.5;
/** A metre of climbing takes about as long as this many on the level. */
const CLIMB = 3;
/** Metres within which a bot notices a power-up. */
const NOTICE_RANGE = 20;

/** Chooses between the hill, the next hill and a power-up. */
export function planHill(arena: ArenaState, hill: Hill, player: PlayerState): Plan {
  const { skill, tuning } = player.internal;
  const { position } = player.body;
  const speed = tuning.maxSpeed * skill.pace;
  const isOn = isOnHill(hill, player.body);
  const climb = Math.max(hill.center[1] - position[1] - 1, 0) * CLIMB;
  const travel = isOn ? 0 : (groundDistance(position, hill.center) + climb) / speed;
  const point = (1 - (hill.progress[player.team] ?? 0)) * hill.rules.pointTime;
  const needed = travel + point + (hill.contested ? FIGHT_TIME : 0);
  const isLeaving = hill.timeToMove < Math.min(needed, skill.foresight);

  const goal = above(isLeaving ? hill.nextCenter : hill.center, hill.size[1] / 2);
  const spread = Math.min(hill.rules.size[0], hill.rules.size[2]) * 0.6;
  const plan: Plan = { goal, intent: isLeaving ? 'stand' : 'climb', spread };
  if (isOn && !isLeaving) return plan;
  const distance = groundDistance(position, goal);
  const spare = isLeaving ? Math.max(hill.timeToMove * speed - distance, 0) : 0;
  return planDetour(arena, player, goal, distance + skill.detour + spare) ?? plan;
}

/** Goes for the power-up, if any, that a straight walk leads to and that makes the way shortest. */
function planDetour(
  arena: ArenaState,
  player: PlayerState,
  goal: Vec3,
  longestWay: number,
): Plan | null {
  const { powerUps } = arena;
  const { index, tuning } = player.internal;
  const routes = routesOf(arena, player);
  if (!routes || !powerUps || activePowerUp(powerUps, index)) return null;
  const { position } = player.body;
  let shortest = longestWay;
  let plan: Plan | null = null;
  for (const { center, kind } of powerUps.spots) {
    const distance = groundDistance(position, center);
    const length = distance + groundDistance(center, goal);
    if (kind === null || distance > NOTICE_RANGE || length >= shortest) continue;
    const ground = findGround(routes, center, 1 + jumpHeightOf(tuning));
    const isOverGround = ground && groundDistance(ground, center) < 0.5;
    if (!isOverGround || !canWalkStraight(routes, position, ground)) continue;
    shortest = length;
    plan = { goal: above(center, -0.5), intent: 'climb', spread: 0 };
  }
  return plan;
}
