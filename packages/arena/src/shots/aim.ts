import { drainEvents, type Vec3 } from '@hillock/core';
import { stepProjectiles } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import { type Arena, playerOf, stateOf } from '../state';
import { above } from '../vectors';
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
  out: ArenaAim = { point: [0, 0, 0], distance: 0, player: null, enemy: null },
): ArenaAim {
  const shooter = playerOf('traceAim', arena, player);
  const state = stateOf('traceAim', arena);
  const { bodies, shots } = state.internal;
  const { air, tracer } = shots;
  // A real shot, flown to its end in one step, cannot disagree with those that the player fires.
  launch(state, tracer, shooter, TRACER);
  stepProjectiles(air, tracer, bodies, 1);
  const [end] = drainEvents(tracer);
  const victim = end.type === 'projectile-hit' ? end.body : null;

  const { position, size } = shooter.body;
  vec3.copy(out.point, end.point);
  out.distance = vec3.distance(above(position, size[1] / 2), end.point);
  out.player = victim !== null && victim < state.players.length ? victim : null;
  out.enemy = victim !== null && out.player === null ? enemyAt(state, victim).id : null;
  return out;
}
