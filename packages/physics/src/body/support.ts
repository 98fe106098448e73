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

/**
 * One step ends, and the next begins, by asking what the body stands on. It keeps the answer, and
 * uses it again if it is in the same place, under the same rules, and nothing nearby has changed.
 */
export interface Footing {
  position: Vec3;
  /** Null once the body's size or plane may have changed. */
  rules: object | null;
  support: Support;
}

export function createSupport(): Support {
  return { piece: null, triangle: WHOLE, normal: vector() };
}

export function createFooting(): Footing {
  return { position: vector(), rules: null, support: createSupport() };
}

export function copySupport(out: Support, source: Support): void {
  out.piece = source.piece;
  out.triangle = source.triangle;
  copy(out.normal, source.normal);
}
