import type { Vec3 } from '@hillock/core';
import { deepFreeze } from '@hillock/core/internal';

/** What an obstacle is for. `floor`, `hill` and `wall` have rules; the rest are names to draw by. */
export type ArenaRole = 'floor' | 'hill' | 'high-platform' | 'side-ramp' | 'wall' | 'cover';

/** One box of a map. */
export interface ArenaObstacle {
  readonly center: Readonly<Vec3>;
  readonly size: Readonly<Vec3>;
  readonly kind: 'solid' | 'platform';
  readonly role: ArenaRole;
}

/** A place where the bomb can be planted. */
export interface ArenaSite {
  readonly center: Readonly<Vec3>;
  readonly radius: number;
}

/** Triangles of one colour. */
export interface ArenaPart {
  readonly name: string;
  /** Red, green and blue, from 0 to 1, in sRGB. */
  readonly color: Readonly<Vec3>;
  /** Whether it gives light of its own, as a lamp does. */
  readonly glows: boolean;
  /** A platform blocks only bodies, and only from above. Decor is only drawn. */
  readonly kind: 'solid' | 'platform' | 'decor';
  /** x, y and z of each vertex, in the world, as the part lies before it moves. */
  readonly positions: readonly number[];
  /** Three vertices for each triangle. */
  readonly indices: readonly number[];
  /** A part that moves is a platform or decor. */
  readonly motion: ArenaMotion | null;
}

/** How a lift or a turntable moves. It depends only on how long the arena has been played. */
export interface ArenaMotion {
  /** The middle of its top, before it moves. */
  readonly pivot: Readonly<Vec3>;
  /** How far it goes, and then comes back. */
  readonly travel: Readonly<Vec3>;
  /** Seconds for one way, and at each end. */
  readonly travelTime: number;
  readonly waitTime: number;
  /** Radians a second, to the left, about the upright through the pivot. */
  readonly spin: number;
}

/** How high a jump goes, and how far on the level, in metres. */
export interface ArenaJump {
  readonly height: number;
  readonly length: number;
}

/** The seconds that suit a map's size. Each is the default of the rule of that name. */
export interface ArenaMapTimes {
  readonly moveEvery: number;
  readonly roundTime: number;
  readonly bombTime: number;
}

/** A level, as plain data that survives JSON. Spawns are where the feet go. */
export interface ArenaMap {
  readonly obstacles: readonly ArenaObstacle[];
  /** The ground inside the walls. The hill lands within it and bots keep to it. */
  readonly bounds: {
    readonly minX: number;
    readonly maxX: number;
    readonly minZ: number;
    readonly maxZ: number;
  };
  /** For hill mode, in seat order. */
  readonly spawns: readonly Readonly<Vec3>[];
  /** The centres of the power-up spots. */
  readonly powerUps: readonly Readonly<Vec3>[];
  readonly enemySpawns: readonly Readonly<Vec3>[];
  /** For Defuse. */
  readonly attackSpawns: readonly Readonly<Vec3>[];
  readonly defendSpawns: readonly Readonly<Vec3>[];
  readonly sites: readonly ArenaSite[];
  /** The centres that the hill visits. With none, it lands anywhere inside `bounds`. */
  readonly hills?: readonly Readonly<Vec3>[];
  readonly parts?: readonly ArenaPart[];
  /** A saved navigation mesh, in base64. A map whose parts can be stood on needs one. */
  readonly routes?: string | null;
  /** The jump that `routes` count on. A bot with a lesser one takes only those that it can make. */
  readonly jump?: ArenaJump | null;
  readonly times?: ArenaMapTimes | null;
}

/** A map that has been checked, and so has every key. */
export type WholeMap = Required<ArenaMap>;

export const OBSTACLE_KINDS = ['solid', 'platform'] as const;
export const PART_KINDS = ['solid', 'platform', 'decor'] as const;
export const ROLES = ['floor', 'hill', 'high-platform', 'side-ramp', 'wall', 'cover'] as const;

/** The colour of each role, as red, green and blue from 0 to 1. */
export const arenaColors: Readonly<Record<ArenaRole, Readonly<Vec3>>> = /* @__PURE__ */ deepFreeze({
  floor: [0.3, 0.3, 0.35],
  hill: [1, 0.84, 0],
  'high-platform': [0.2, 0.8, 0.2],
  'side-ramp': [0.2, 0.8, 0.2],
  wall: [1, 0.2, 0.2],
  cover: [0.5, 0.5, 0.5],
});
