import type { Vec3 } from '@hillock/core';
import type { Writable } from '@hillock/core/internal';
import { createLevel, createProjectiles, type Level, type Projectiles } from '@hillock/physics';
import { MAX_PROJECTILES } from '../setup/limits';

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
  knockbacks: number[];
  readonly list: (Writable<ArenaProjectile> & { previousPosition: Vec3 })[];
  /** Holds the one shot of `traceAim`, which is no part of the game. */
  readonly tracer: Projectiles;
}

export function createShots(): Shots {
  return {
    pool: createProjectiles({ capacity: MAX_PROJECTILES }),
    air: createLevel(),
    knockbacks: [],
    list: [],
    tracer: createProjectiles({ capacity: 1 }),
  };
}
