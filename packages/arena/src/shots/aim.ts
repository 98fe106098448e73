import { drainEvents, type Vec3 } from '@hillock/core';
import { stepProjectiles } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import { type Arena, type ArenaState, playerOf } from '../state';
import { vector } from '../vectors';
import { enemyAt } from './hits';
import { launch, RANGE } from './launch';

/** Where a player is aiming. */
export interface ArenaAim {
  point: Vec3;
  /** Metres from the middle of the player. */
  distance: number;
  /** Who is there, if anyone: a player's index or an enemy's id. */
  player: number | null;
  enemy: number | null;
}

const TRACER = { interval: 0, speed: RANGE, damage: 0, knockback: 0 };

/** Where a shot would land if nobody moved, for a crosshair. Into the sky, it is where it fades. */
export function traceAim(
  arena: Arena,
  player: number,
  out: ArenaAim = { point: vector(), distance: 0, player: null, enemy: null },
): ArenaAim {
  const shooter = playerOf('traceAim', arena, player);
  const state = arena as ArenaState;
  const { tracer, bodies, shots } = state.internal;
  // A real shot, flown to its end in one step, cannot disagree with those that the player fires.
  launch(state, tracer, shooter, TRACER);
  stepProjectiles(shots.air, tracer, bodies, 1);
  const [end] = drainEvents(tracer, shots.drained);
  const place = end.type === 'projectile-hit' ? end.body : null;

  const middle = vec3.copy(state.internal.origin, shooter.body.position);
  middle[1] += shooter.body.size[1] / 2;
  vec3.copy(out.point, end.point);
  out.distance = vec3.distance(middle, end.point);
  out.player = place !== null && place < state.players.length ? place : null;
  out.enemy = place !== null && out.player === null ? enemyAt(state, place).id : null;
  return out;
}
