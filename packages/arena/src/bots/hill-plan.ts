import { activePowerUp, type Hill, isOnHill, type PowerUps } from '@hillock/koth-hill';
import { canWalkStraight, findNearestPoint } from '@hillock/navigation';
import { vec3 } from 'gl-matrix';
import type { ArenaState, PlayerState } from '../state';
import { levelDistance } from '../vectors';
import type { Plan } from './brain';
import { routesOf } from './course';

/** About how many seconds it takes to clear a contested hill. */
const FIGHT_TIME = 1.5;
/** A metre of climbing takes about as long as this many on the level. */
const CLIMB = 3;
/** Metres within which a bot notices a power-up. */
const NOTICE_RANGE = 20;

/** Chooses between the hill, the next hill and a power-up. */
export function planHill(arena: ArenaState, player: PlayerState, plan: Plan): void {
  const hill = arena.hill as Hill;
  const { skill, tuning } = player.internal;
  const { position } = player.body;
  const speed = tuning.maxSpeed * skill.pace;
  const isOn = isOnHill(hill, player.body);
  const climb = Math.max(hill.center[1] - position[1] - 1, 0) * CLIMB;
  const travel = isOn ? 0 : (levelDistance(position, hill.center) + climb) / speed;
  const point = (1 - (hill.progress[player.team] ?? 0)) * hill.rules.pointTime;
  const needed = travel + point + (hill.contested ? FIGHT_TIME : 0);
  const isLeaving = hill.timeToMove < Math.min(needed, skill.foresight);

  const { goal } = plan;
  vec3.copy(goal, isLeaving ? hill.nextCenter : hill.center)[1] += hill.size[1] / 2;
  plan.intent = isLeaving ? 'stand' : 'climb';
  plan.spread = Math.min(hill.rules.size[0], hill.rules.size[2]) * 0.6;
  const spare = isLeaving ? hill.timeToMove * speed - levelDistance(position, goal) : 0;
  if (isLeaving || !isOn) planDetour(arena, player, plan, Math.max(spare, 0));
}

/** Goes for a power-up instead, if a straight walk leads to one that is nearly on the way. */
function planDetour(arena: ArenaState, player: PlayerState, plan: Plan, spare: number): void {
  const powerUps = arena.powerUps as PowerUps;
  const { index, skill, tuning } = player.internal;
  const routes = routesOf(arena, player);
  if (!routes || activePowerUp(powerUps, index)) return;
  const { position } = player.body;
  const { place } = arena.internal;
  const reach = 1 + (tuning.jumpSpeed * tuning.jumpSpeed) / (2 * tuning.gravity);
  let shortest = levelDistance(position, plan.goal) + skill.detour + spare;
  let best = -1;
  for (let i = 0; i < powerUps.spots.length; i++) {
    const { center, kind } = powerUps.spots[i];
    const distance = levelDistance(position, center);
    const length = distance + levelDistance(center, plan.goal);
    if (kind === null || distance > NOTICE_RANGE || length >= shortest) continue;
    const isOverGround =
      findNearestPoint(routes, center, place, reach) && levelDistance(place, center) < 0.5;
    if (!isOverGround || !canWalkStraight(routes, position, place)) continue;
    shortest = length;
    best = i;
  }
  if (best < 0) return;
  vec3.copy(plan.goal, powerUps.spots[best].center)[1] -= 0.5;
  plan.intent = 'climb';
  plan.spread = 0;
}
