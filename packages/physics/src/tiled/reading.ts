// The state of one call of `readTiledMap`, and the rules that tile layers and objects share.
import { isFormatError } from '@hillock/core';
import type { BoxOptions } from '../level/options';
import type { TileOptions } from '../tiles/options';
import { type Budget, spend } from './format/budget';
import { childOf, type Element, numberOf, refusal, textOf } from './format/element';
import {
  createPlainTile,
  FLIPPED_ACROSS,
  FLIPPED_DIAGONALLY,
  FLIPPED_DOWN,
  findTile,
  type Tile,
  type TilesetUse,
} from './format/tilesets';
import { cutOutline, type Figure } from './geometry/figures';
import type { Outline, Point } from './geometry/outline';
import { toBox, type World } from './geometry/world';
import { findRole, type Role, type Roles } from './roles';

export interface Reading {
  readonly world: World;
  /** The size of a cell, in pixels. */
  readonly grid: Point;
  readonly roles: Roles;
  readonly tileProperty: string | undefined;
  readonly tilesets: readonly TilesetUse[];
  readonly budget: Budget;
  readonly scenery: BoxOptions[];
}

/** A figure that collides. */
export interface Part {
  readonly figure: Figure;
  readonly options: TileOptions;
}

export function cutParts(
  reading: Reading,
  outline: Outline,
  options: Role,
  source: Element,
): Part[] {
  if (!options) return [];
  spend(reading.budget, 'points', outline.points.length, source);
  return cutOutline(outline, options.kind, source).map((figure) => ({ figure, options }));
}

export function addPart(
  reading: Reading,
  { figure, options }: Part,
  [x, y]: Point,
  source: Element,
): void {
  spend(reading.budget, 'boxes', 1, source);
  const center: Point = [figure.center[0] + x, figure.center[1] + y];
  reading.scenery.push(toBox(reading.world, { ...figure, center }, options, source));
}

/** The tile with a global id. If its tileset is unknown, it fills a cell, unless that may be wrong. */
export function getTile(
  reading: Reading,
  tilesets: readonly TilesetUse[],
  gid: number,
  role: Role,
  user: Element,
): Tile {
  const tile = findTile(tilesets, gid);
  if (tile && !isFormatError(tile)) return tile;
  if (!tile || !role) return createPlainTile({ ...user, fields: {} }, reading.grid);
  const problem = `needs its tiles' collision shapes, but ${tile.message.replace('readTiledMap: ', '')}`;
  throw Object.assign(refusal(user, tile.code, problem), { file: tile.file, cause: tile });
}

/**
 * What collides of a tile that is drawn flipped as `gid` says, in a rectangle of `size`.
 * `place` takes points from that rectangle's top left corner to where they belong.
 */
export function cutTile(
  reading: Reading,
  { tile, gid, size, role }: { tile: Tile; gid: number; size: Point; role: Role },
  place: (points: Point[]) => Point[],
  source: Element,
): Part[] {
  const { tileProperty, roles } = reading;
  // Old maps have no types, so true is text there.
  if (tileProperty !== undefined && String(tile.properties[tileProperty]) !== 'true') return [];

  const [width, height] = sizeWhenFlipped(tile, gid);
  let [scaleX, scaleY] = [size[0] / width, size[1] / height];
  if (textOf(tile.tileset, 'fillmode') === 'preserve-aspect-fit')
    scaleX = scaleY = Math.min(scaleX, scaleY);
  const offset = childOf(tile.tileset, 'tileoffset');
  const left = (size[0] - width * scaleX) / 2 + numberOf(offset, 'x', 0) * scaleX;
  const top = (size[1] - height * scaleY) / 2 + numberOf(offset, 'y', 0) * scaleY;

  function draw(point: Point): Point {
    const [x, y] = gid & FLIPPED_DIAGONALLY ? [point[1], point[0]] : point;
    return [
      left + (gid & FLIPPED_ACROSS ? width - x : x) * scaleX,
      top + (gid & FLIPPED_DOWN ? height - y : y) * scaleY,
    ];
  }
  return tile.shapes.flatMap((shape) => {
    const outline = { points: place(shape.points.map(draw)), isClosed: shape.isClosed };
    return cutParts(reading, outline, findRole(roles, shape.class, role), source);
  });
}

export function sizeWhenFlipped({ size }: Tile, gid: number): Point {
  return gid & FLIPPED_DIAGONALLY ? [size[1], size[0]] : size;
}
