import type { Vec3 } from '@hillock/core';
import type { Unlocked } from '@hillock/core/internal';
import {
  createLevel,
  createProjectiles,
  type Level,
  type ProjectileEvent,
  type Projectiles,
} from '@hillock/physics';
import { MAX_PROJECTILES } from '../setup/limits';
import { vector } from '../vectors';

/** A shot in flight. The objects are reused, so follow a shot by its `id`. */
export interface ArenaProjectile {
  readonly id: number;
  /** The index of the player who fired it, or −1 for an enemy. */
  readonly owner: number;
  readonly damage: number;
  readonly position: Readonly<Vec3>;
  /** Where it was before the last tick, for drawing between ticks. */
  readonly previousPosition: Readonly<Vec3>;
  readonly velocity: Readonly<Vec3>;
}

/** The shots in flight. `knockbacks` and `list` keep step with the pool's own list. */
export interface Shots {
  readonly pool: Projectiles;
  /** The empty level that shots fly through. */
  readonly air: Level;
  readonly knockbacks: number[];
  readonly list: Unlocked<ArenaProjectile>[];
  readonly spares: Unlocked<ArenaProjectile>[];
  readonly drained: ProjectileEvent[];
}

export function createShots(): Shots {
  const pool = createProjectiles({ capacity: MAX_PROJECTILES });
  return { pool, air: createLevel(), knockbacks: [], list: [], spares: [], drained: [] };
}

export function createView(): Unlocked<ArenaProjectile> {
  const zero = vector();
  return { id: 0, owner: 0, damage: 0, position: zero, previousPosition: vector(), velocity: zero };
}
