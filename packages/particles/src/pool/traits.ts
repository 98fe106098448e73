// What an effect's particles share, and need all their lives. Each keeps only a slot number.
import type { Vec3 } from '@hillock/core';

export interface Traits {
  /** Stops from time 0 to time 1, or none. Each is its time and four colour channels. */
  readonly gradient: Float64Array;
  /** The same, with one factor to a stop. */
  readonly sizeCurve: Float64Array;
  readonly planes: readonly Plane[];
  readonly turbulence: Turbulence | undefined;
  /** For an emitter in local space, which therefore has traits of its own. */
  readonly anchor: Anchor | undefined;
}

/** The points whose dot product with `normal` is `offset`. */
export interface Plane {
  readonly normal: Float64Array;
  readonly offset: number;
  readonly kills: boolean;
  readonly bounce: number;
  readonly friction: number;
}

export interface Turbulence {
  readonly strength: number;
  readonly wavelength: number;
  readonly frequency: number;
}

/** A live view of an emitter's place. */
export interface Anchor {
  readonly position: Readonly<Vec3>;
  /** Its x, y and z axes in the world, as the columns of a matrix. */
  readonly axes: Float64Array;
  /** The effect's `velocity`, which does not turn with the emitter. */
  readonly drift: Float64Array;
}

/** The traits that a pool's particles have. A slot that no particle uses is free. */
export interface TraitTable {
  readonly entries: Traits[];
  readonly users: number[];
  /** For an anchor, the index of a particle from which `Extra.Next` leads through all its others. */
  readonly heads: number[];
}

/** In place of a slot or of a particle's index. */
export const NONE = -1;

/** The slot that holds `traits`. The caller counts its particles in `users`. */
export function claimSlot({ entries, users, heads }: TraitTable, traits?: Traits): number {
  if (traits === undefined) return NONE;
  let slot = entries.indexOf(traits);
  if (slot < 0) slot = users.indexOf(0);
  if (slot < 0) slot = users.push(0) - 1;
  if (users[slot] === 0) heads[slot] = NONE;
  entries[slot] = traits;
  return slot;
}

export function anyHasPlanes({ entries, users }: TraitTable): boolean {
  for (let slot = 0; slot < entries.length; slot++) {
    if (users[slot] > 0 && entries[slot].planes.length > 0) return true;
  }
  return false;
}

/** Lays out stops, holding the first value back to time 0 and the last on to time 1. */
export function packStops(stops: readonly (readonly number[])[]): Float64Array {
  if (stops.length === 0) return new Float64Array(0);
  const first = [0, ...stops[0].slice(1)];
  const last = [1, ...stops[stops.length - 1].slice(1)];
  return Float64Array.from([first, ...stops, last].flat());
}
