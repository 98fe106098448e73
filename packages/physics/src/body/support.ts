import type { Vec3 } from '@hillock/core';
import { WHOLE } from '../level/parts';
import type { Piece } from '../level/piece';
import { copy, vector } from '../vectors';

/** What a body stands on. */
export interface Support {
  /** Null in the air. */
  piece: Piece | null;
  triangle: number;
  /** Of the plane that a walk follows. It is never steeper than the rules allow. */
  normal: Vec3;
}

/** The support that a body was last found on, and where. */
export interface Footing {
  position: Vec3;
  /** It holds for this many metres from there, along x and z. */
  range: number;
  /** Null once the body's size or plane may have changed. */
  rules: object | null;
  support: Support;
}

export function createSupport(): Support {
  return { piece: null, triangle: WHOLE, normal: vector() };
}

export function createFooting(): Footing {
  return { position: vector(), range: 0.5, rules: null, support: createSupport() };
}

export function copySupport(out: Support, source: Support): void {
  out.piece = source.piece;
  out.triangle = source.triangle;
  copy(out.normal, source.normal);
}
