// Named boxes of ground that cost more or less to cross, and that can be closed.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkList,
  checkNumber,
  checkSlips,
  checkString,
  checkVector,
  copyOf,
  type Keys,
} from '@hillock/core/internal';
import { type Bounds, boundsOf, boundsTouch, listNear } from '../shapes/bvh';
import { boxSpaces, carve, type Outline } from '../shapes/outline';
import { heightOfRelief } from '../shapes/relief';
import {
  checkPosition,
  MAX_AREAS,
  MAX_COORDINATE,
  MAX_COST,
  MAX_NAME,
  MIN_AREA_COST,
} from './limits';
import { middleOf, type Polygons } from './polygons';
import type { Piece } from './stitch';

/** The ground inside a box, such as a doorway, mud or a road. */
export interface NavAreaOptions {
  /** For `setOpen`. Several areas and links may share one. */
  readonly name: string;
  readonly center: ReadonlyVec3;
  readonly size: ReadonlyVec3;
  /** A metre of it counts as this many. 1 by default. */
  readonly cost?: number;
}

/** An area as a mesh holds it. */
export interface NavArea {
  readonly name: string;
  readonly center: Readonly<Vec3>;
  readonly size: Readonly<Vec3>;
  readonly cost: number;
  /** Change it with `setOpen`. */
  readonly open: boolean;
}

const AREA_KEYS: Keys<NavArea> = { name: 0, center: 0, size: 0, cost: 0, open: 0 };

/** A box that rests on the ground, or lies flat in it, must still hold it. */
const HEIGHT_MARGIN = 0.25;

export function readAreas(fn: string, areas: readonly NavAreaOptions[] = []): NavArea[] {
  checkList(fn, 'areas', areas, 0, MAX_AREAS);
  return Array.from(areas, (area, index) => {
    const path = `areas[${index}]`;
    checkSlips(fn, path, area, AREA_KEYS, { position: 'center', weight: 'cost' });
    const { name, center, size, cost = 1 } = area;
    checkString(fn, `${path}.name`, name, MAX_NAME);
    checkPosition(fn, `${path}.center`, center);
    checkVector(fn, `${path}.size`, size, 3, 0, MAX_COORDINATE);
    checkNumber(fn, `${path}.cost`, cost, MIN_AREA_COST, MAX_COST);
    const open = (area as Partial<NavArea>).open !== false;
    return { name, center: copyOf(center), size: copyOf(size), cost, open };
  });
}

/** Where the feet of a body of `size` are when it touches the area. */
export function reachOf(area: NavArea, size: Readonly<Vec3> | null): Bounds {
  const grown = [size?.[0] ?? 0, 2 * HEIGHT_MARGIN, size?.[2] ?? 0];
  const corner = (sign: number): number[] =>
    area.center.map((middle, axis) => middle + (sign * (area.size[axis] + grown[axis])) / 2);
  return [...corner(-1), ...corner(1)] as Bounds;
}

/** Cuts the pieces so that each is wholly in or out of each box. */
export function cutAlong(pieces: readonly Piece[], boxes: readonly Bounds[]): Piece[] {
  function cut(piece: Piece, near: readonly Bounds[]): Piece[] {
    const { outline, detail } = piece;
    const bounds = boundsOf([...outline, ...(detail ?? [])]);
    const rest = near.filter((box) => boundsTouch(box, bounds));
    for (let box = rest.pop(); box; box = rest.pop()) {
      // Only the upright sides cut: the corners of a polygon with detail do not give its height.
      const { inside, outside } = carve(outline, boxSpaces(box, box.slice(3)).slice(0, 4));
      if (!inside || outside.length === 0) continue;
      return [inside, ...outside].flatMap((part) => cut(drape(part, detail), rest));
    }
    return [piece];
  }
  return pieces.flatMap((piece) => cut(piece, boxes));
}

function drape(outline: Outline, detail: readonly number[] | undefined): Piece {
  if (!detail) return { outline };
  const heightAt = (at: number): number =>
    heightOfRelief(detail, 0, detail.length, outline[at - 1], outline[at + 1]);
  return { outline: outline.map((number, at) => (at % 3 === 1 ? heightAt(at) : number)), detail };
}

/** The polygons in a box that the mesh was cut along. */
export function findPolygonsIn(polygons: Polygons, box: Bounds): number[] {
  return listNear(polygons.bvh, box).filter((polygon) => {
    const { x, z } = middleOf(polygons, polygon);
    return x > box[0] && x < box[3] && z > box[2] && z < box[5];
  });
}
