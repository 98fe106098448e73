import type { ModProblem } from './problems';

/** Any value that a JSON file can hold. */
export type ModJson =
  null | boolean | number | string | readonly ModJson[] | { readonly [key: string]: ModJson };

/** What every file of a mod has. */
export interface ModEntry {
  /** The file's name, without folder or extension. */
  readonly name: string;
  /** The picture's key in `mod.textures`, such as `snow.png`. The picture may be missing. */
  readonly texture: string;
  /** The file's `custom` value, kept for the host. */
  readonly custom?: ModJson;
}

/** A kind of ground, one metre square. */
export interface TileKind extends ModEntry {
  /** How fast it damps all velocity, per second. */
  readonly forwardFriction: number;
  /** How fast it damps velocity across the skis as well, per second. */
  readonly sidewayFriction: number;
  /** How common it is, from 0 (never) to 1. */
  readonly distribution: number;
  /** Whether its file says `"ground": true`. For the tile that is ground, see `mod.ground`. */
  readonly ground: boolean;
}

/** A kind of thing that stands on the slope. */
export interface ObjectKind extends ModEntry {
  /** How common it is, from 0 (never) to 1. */
  readonly distribution: number;
  /** In metres, centred on the object. One with no area is scenery, and cannot be hit. */
  readonly hitbox: { readonly width: number; readonly height: number };
}

/** How the skier handles. */
export interface SkierTuning {
  /** Pull downhill, in m/s². */
  readonly gravity: number;
  /** What full steering adds to the turn rate, in rad/s². */
  readonly steering: number;
  /** How fast the turn rate is damped on any tile, per second. */
  readonly turnFriction: number;
}

/** The skier's picture and handling. */
export interface ModPlayer extends ModEntry, SkierTuning {}

/** Everything that a slope is grown and drawn from. Plain data, not to be changed. */
export interface Mod {
  /** Sorted by name, in code units. A slope's `tiles` are indices into this. */
  readonly tiles: readonly TileKind[];
  /** Sorted by name, in code units. An object's `kind` is an index into this. */
  readonly objects: readonly ObjectKind[];
  /** The index of the tile that fills the first rows, and every cell that no other kind takes. */
  readonly ground: number;
  readonly player: ModPlayer;
  /** The bytes of each PNG file, by its path inside `textures/`. It has no prototype. */
  readonly textures: Readonly<Record<string, Uint8Array<ArrayBuffer>>>;
  /** What looked wrong in the files but did not stop them loading. */
  readonly warnings: readonly ModProblem[];
}

/** One file of a mod. `name` is its path, such as `config/snow.json`. */
export interface ModFile {
  readonly name: string;
  readonly data: string | Uint8Array;
}

/** The handling of a player file that does not say otherwise. */
export const defaultSkierTuning: SkierTuning = /* @__PURE__ */ Object.freeze({
  gravity: 1.5,
  steering: 15,
  turnFriction: 0.2,
});

export function entriesOf({ tiles, objects, player }: Mod): ModEntry[] {
  return [...tiles, ...objects, player];
}

/** Orders by name in code units, which every engine and locale agrees on. */
export function byName(a: { name: string }, b: { name: string }): number {
  return a.name < b.name ? -1 : a.name > b.name ? 1 : 0;
}
