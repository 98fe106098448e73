import type { Vec3 } from '@hillock/core';
import { spend } from './format/budget';
import { classOf, numberOf, textOf, wholeOf } from './format/element';
import { propertiesOf, type TiledProperties } from './format/properties';
import type { FullObject } from './format/templates';
import type { Tile } from './format/tilesets';
import { boundsOf, outlineOf, type Point, placePoints, rectangle } from './geometry/outline';
import { toWorld } from './geometry/world';
import type { Layer } from './layers';
import { addPart, cutParts, cutTile, getTile, type Part, type Reading } from './reading';
import { findRole } from './roles';

/** An object of a map, in metres. Like a body, it has a `position` at its feet and a `size`. */
export interface TiledObject {
  readonly id: number;
  readonly name: string;
  /** Its own, or else its tile's, or `''`. */
  readonly class: string;
  /** The name of its layer. */
  readonly layer: string;
  /** The middle of the bottom of its bounds. On `'xz'`, that is their centre, at y = 0. */
  readonly position: Vec3;
  /** Of its bounds. Across the plane it is the same as the width. A point has none: all is 0. */
  readonly size: Vec3;
  /** The corners of its shape, such as a path to patrol. */
  readonly points: readonly Vec3[];
  /** Its own, over those of its template and its tile. */
  readonly properties: TiledProperties;
}

interface Drawn {
  readonly points: readonly Point[];
  readonly parts: readonly Part[];
  readonly tile?: Tile;
}

/** Adds what collides of an object to the scenery, and describes it. */
export function addObject(reading: Reading, layer: Layer, object: FullObject): TiledObject {
  const { world } = reading;
  const gid = wholeOf(object, 'gid', 0, -0x80000000, 0xffffffff);
  const { points, parts, tile } = gid
    ? drawTile(reading, layer, object, gid)
    : drawShape(reading, layer, object);
  for (const part of parts) addPart(reading, part, layer.offset, object);

  spend(reading.budget, 'points', points.length, object);
  const placed = points.map(([x, y]): Point => [x + layer.offset[0], y + layer.offset[1]]);
  const { left, top, right, bottom } = boundsOf(placed);
  const width = (right - left) / world.pixelsPerMetre;
  const height = (bottom - top) / world.pixelsPerMetre;
  const feet: Point = [(left + right) / 2, world.plane === 'xy' ? bottom : (top + bottom) / 2];
  return {
    id: wholeOf(object, 'id', 0),
    name: textOf(object, 'name'),
    class: classOf(object) || (tile?.class ?? ''),
    layer: layer.name,
    position: toWorld(world, feet),
    size: world.plane === 'xy' ? [width, height, width] : [width, width, height],
    points: placed.map((point) => toWorld(world, point)),
    properties: { ...tile?.properties, ...propertiesOf(object) },
  };
}

function drawShape(reading: Reading, layer: Layer, object: FullObject): Drawn {
  const outline = outlineOf(object);
  const role = findRole(reading.roles, classOf(object), layer.role);
  return {
    points: outline.points,
    parts: object.fields.text ? [] : cutParts(reading, outline, role, object),
  };
}

function drawTile(reading: Reading, layer: Layer, object: FullObject, gid: number): Drawn {
  const { roles } = reading;
  const ownRole = findRole(roles, classOf(object), layer.role);
  const tile = getTile(reading, object.tilesets ?? reading.tilesets, gid, ownRole, object);
  const role = classOf(object) ? ownRole : findRole(roles, tile.class, layer.role);
  const size: Point = [
    numberOf(object, 'width', 0, 0) || tile.size[0],
    numberOf(object, 'height', 0, 0) || tile.size[1],
  ];

  const [alongX, alongY] = anchorOf(textOf(tile.tileset, 'objectalignment'));
  const place = (points: Point[]): Point[] =>
    placePoints(
      object,
      points.map(([x, y]) => [x - alongX * size[0], y - alongY * size[1]]),
    );
  return {
    points: place(rectangle(...size)),
    parts: cutTile(reading, { tile, gid, size, role }, place, object),
    tile,
  };
}

/** Where in its picture a tile object's x and y are, from 0 to 1 across and down. */
function anchorOf(alignment: string): Point {
  if (alignment === '' || alignment === 'unspecified') return [0, 1];
  return [
    alignment.endsWith('left') ? 0 : alignment.endsWith('right') ? 1 : 0.5,
    alignment.startsWith('top') ? 0 : alignment.startsWith('bottom') ? 1 : 0.5,
  ];
}
