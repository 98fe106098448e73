import type { Vec3 } from '@hillock/core';
import { setVector } from '@hillock/core/internal';
import { activePowerUp, type Hill, isOnHill, type PowerUps } from '@hillock/koth-hill';
import type { ArenaState, PlayerState } from '../state';
import { levelDistance } from '../vectors';
import { STOP } from './brain';
import { scatter } from './route';

/** About how many seconds it takes to clear a contested hill. */
const FIGHT_TIME = 1.5;

/** Chooses between the hill, the next hill and a power-up. It writes `goal` and returns the intent. */
export function planHill(arena: ArenaState, player: PlayerState, goal: Vec3): number {
  const hill = arena.hill as Hill;
  const { skill, tuning } = player.internal;
  const speed = tuning.maxSpeed * skill.pace;
  const isOn = isOnHill(hill, player.body);
  const travel = isOn ? 0 : levelDistance(player.body.position, hill.center) / speed;
  const point = (1 - (hill.progress[player.team] ?? 0)) * hill.rules.pointTime;
  const needed = travel + point + (hill.contested ? FIGHT_TIME : 0);
  const isLeaving = hill.timeToMove < Math.min(needed, skill.foresight);

  setVector(goal, isLeaving ? hill.nextCenter : hill.center);
  const spare = isLeaving ? hill.timeToMove * speed - levelDistance(player.body.position, goal) : 0;
  if ((isLeaving || !isOn) && findDetour(arena, player, goal, Math.max(spare, 0))) return STOP;
  goal[1] = isLeaving ? goal[1] - hill.size[1] : goal[1] + hill.size[1] / 2;
  const { size } = isLeaving ? hill.rules : hill;
  scatter(arena, goal, size[0] * 0.6, size[2] * 0.6);
  return STOP;
}

/** Replaces `goal` with a power-up that is nearly on the way there, if there is one. */
function findDetour(arena: ArenaState, player: PlayerState, goal: Vec3, spare: number): boolean {
  const powerUps = arena.powerUps as PowerUps;
  const { index, skill, tuning } = player.internal;
  if (activePowerUp(powerUps, index)) return false;
  const { position } = player.body;
  const highest = position[1] + 1 + (tuning.jumpSpeed * tuning.jumpSpeed) / (2 * tuning.gravity);
  let shortest = levelDistance(position, goal) + skill.detour + spare;
  let best = -1;
  for (let i = 0; i < powerUps.spots.length; i++) {
    const { center, kind } = powerUps.spots[i];
    if (kind === null || center[1] > highest) continue;
    const length = levelDistance(position, center) + levelDistance(center, goal);
    if (length >= shortest) continue;
    shortest = length;
    best = i;
  }
  if (best < 0) return false;
  setVector(goal, powerUps.spots[best].center)[1] -= 0.5;
  return true;
}
