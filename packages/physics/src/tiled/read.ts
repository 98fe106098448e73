import { createFormatError, isFormatError } from '@hillock/core';
import {
  checkFunction,
  checkKeys,
  checkNumber,
  checkString,
  describeNearest,
  type Keys,
  show,
} from '@hillock/core/internal';
import type { BoxOptions } from '../level/options';
import { type MapPlacement, readPlacement } from '../tiles/options';
import { spend } from './format/budget';
import { childrenOf, type Element, numberOf, refusal, textOf, wholeOf } from './format/element';
import { parseFile } from './format/files';
import { propertiesOf, type TiledProperties } from './format/properties';
import { createTemplateReader } from './format/templates';
import { createTilesetReader, type TilesetUse } from './format/tilesets';
import type { Point } from './geometry/outline';
import { listLayers } from './layers';
import { addObject, type TiledObject } from './objects';
import type { Reading } from './reading';
import { readRoles, type TiledLayerRole } from './roles';
import { addTileLayer } from './tile-layer';

/** Options of `readTiledMap`. */
export interface TiledMapOptions extends MapPlacement {
  /** What each layer, group or class is, by its name: `{ Ground: 'solid', Ladders: 'ladder' }`. */
  readonly layers: Readonly<Record<string, TiledLayerRole>>;
  /** Only tiles on which this property is true collide. */
  readonly tileProperty?: string;
  /** The width of a tile by default. */
  readonly pixelsPerMetre?: number;
  /** Gives the text of an external tileset or template, by its path from the map's folder. */
  readonly read?: (path: string) => string | Promise<string>;
}

/** What a Tiled map holds for a game. */
export interface TiledMap {
  /** For `createLevel({ scenery })`. */
  readonly scenery: BoxOptions[];
  /** Every object of every layer, whether or not it collides. */
  readonly objects: TiledObject[];
  /** The map's own. */
  readonly properties: TiledProperties;
  /** The map's size in metres, and its scale. */
  readonly width: number;
  readonly height: number;
  readonly pixelsPerMetre: number;
}

const FN = 'readTiledMap';
const OPTIONS: Keys<TiledMapOptions> = {
  layers: 0,
  tileProperty: 0,
  pixelsPerMetre: 0,
  plane: 0,
  depth: 0,
  read: 0,
};

/**
 * Reads the text of an orthogonal Tiled map, as `.tmx` or JSON. Whatever would collide and cannot be
 * read, and a name in `layers` that the map lacks, is a `FormatError`.
 */
export async function readTiledMap(text: string, options: TiledMapOptions): Promise<TiledMap> {
  checkOptions(text, options);
  const { read, tileProperty } = options;
  const placement = readPlacement(FN, options);
  const roles = readRoles(options.layers);

  const map = parseFile(text, 'map');
  const grid = readGrid(map);
  const [width, height] = [wholeOf(map, 'width') * grid[0], wholeOf(map, 'height') * grid[1]];
  const { pixelsPerMetre = grid[0] } = options;
  const layers = listLayers(map, roles);
  // A tile's collision shapes may come from templates too, but are never tiles themselves.
  const readTileset = createTilesetReader(read, grid, createTemplateReader(read));
  const tilesets: TilesetUse[] = await Promise.all(childrenOf(map, 'tilesets').map(readTileset));
  tilesets.sort((a, b) => a.firstGid - b.firstGid);

  const tiles = tilesets.flatMap(({ tileset }) =>
    isFormatError(tileset) ? [] : [...tileset.tiles.values()],
  );
  const tileClasses = tiles
    .flatMap((tile) => [tile, ...tile.shapes].map((part) => part.class))
    .filter(Boolean);
  for (const name of tileClasses) roles.seen.add(name);
  const hasRoleByClass = tileClasses.some((name) => roles.byName.get(name));

  const world = { ...placement, pixelsPerMetre, height };
  const budget = { tiles: 0, objects: 0, points: 0, boxes: 0 };
  const reading: Reading = { world, grid, roles, tileProperty, tilesets, budget, scenery: [] };
  const isInfinite = map.fields.infinite === true || map.fields.infinite === '1';
  const applyTemplate = createTemplateReader(read, readTileset);
  const objects: TiledObject[] = [];
  for (const layer of layers) {
    if (layer.type === 'tilelayer') {
      if (layer.role || hasRoleByClass) addTileLayer(reading, layer, isInfinite);
      continue;
    }
    const entries = childrenOf(layer, 'objects');
    spend(budget, 'objects', entries.length, layer);
    for (const entry of entries) {
      const label = `object ${wholeOf(entry, 'id', 0)} of ${layer.label}`;
      objects.push(addObject(reading, layer, await applyTemplate({ ...entry, label })));
    }
  }

  for (const name of roles.byName.keys()) requireName('layer', name, roles.seen, tilesets);
  // A misspelt `tileProperty` would make every tile empty.
  const tileProperties = new Set(tiles.flatMap((tile) => Object.keys(tile.properties)));
  if (tileProperty !== undefined) requireName('property', tileProperty, tileProperties, tilesets);
  return {
    scenery: reading.scenery,
    objects,
    properties: propertiesOf(map),
    width: width / pixelsPerMetre,
    height: height / pixelsPerMetre,
    pixelsPerMetre,
  };
}

function checkOptions(text: string, options: TiledMapOptions): void {
  checkString(FN, 'text', text);
  checkKeys(FN, 'options', options, OPTIONS);
  const { read, tileProperty = '', pixelsPerMetre = 1 } = options;
  if (read !== undefined) checkFunction(FN, 'read', read);
  checkString(FN, 'tileProperty', tileProperty);
  checkNumber(FN, 'pixelsPerMetre', pixelsPerMetre, 1e-3, 1e6);
}

function readGrid(map: Element): Point {
  if (map.fields.layers === undefined && map.fields.tilewidth === undefined) {
    throw refusal(map, 'bad-magic', 'is not a Tiled map: it has neither layers nor a tile size');
  }
  const orientation = textOf(map, 'orientation') || 'orthogonal';
  if (orientation !== 'orthogonal') {
    const advice = 'In Map Properties, set Orientation to Orthogonal';
    throw refusal(map, 'unsupported', `is ${show(orientation)}. ${advice}`);
  }
  return [numberOf(map, 'tilewidth', undefined, 1), numberOf(map, 'tileheight', undefined, 1)];
}

/** Refuses a name that the map lacks. It may be in a tileset that could not be read. */
function requireName(
  kind: 'layer' | 'property',
  key: string,
  names: ReadonlySet<string>,
  tilesets: readonly TilesetUse[],
): void {
  if (names.has(key)) return;
  const lack = kind === 'layer' ? 'the map has no layer or class' : 'no tile has the property';
  let problem = `${lack} ${show(key)}. ${describeNearest(key, [...names])}`;
  const unread = tilesets.map((use) => use.tileset).find(isFormatError);
  if (unread) problem += ` It may be in ${JSON.stringify(unread.file)}, which could not be read.`;
  throw createFormatError(`missing-${kind}`, `${FN}: ${problem}`, { key });
}
