// Looks out from points along every ledge and wall, and links whatever a jump or a drop reaches.

import { linkBetween, type PlacedLink } from '../mesh/links';
import { createPlace, middleOf, type Place, placeIn } from '../mesh/polygons';
import { walkStraight } from '../mesh/walk';
import { NONE } from '../none';
import { lengthOf } from '../plane';
import { searchRoute } from '../route/search';
import { queryBvh } from '../shapes/bvh';
import { apexOf, canFly, timeToLand } from './arc';
import { widthOf } from './character';
import {
  canDropThrough,
  canJump,
  findLanding,
  isOnPlatform,
  maxRiseOf,
  type Trial,
} from './trials';

interface Finder {
  readonly trial: Trial;
  readonly links: PlacedLink[];
  /** The links so far, by the islands that they join and the square of ground that they start in. */
  readonly known: Map<string, PlacedLink[]>;
  /** The body's width, or more for a body that is small beside its jump. Spacings are in these. */
  readonly unit: number;
  /** The farthest that a jump goes on the level, in metres. */
  readonly range: number;
}

/** A point on the edge of the mesh, and the level unit vector that points off it. */
interface Brink {
  readonly place: Place;
  readonly outX: number;
  readonly outZ: number;
}

/** Links between the same islands are at least this many units apart. */
const LINK_SPACING = 4;
/** A link is left out if walking is no longer than twice its length and this many units. */
const SHORT_WALK = 4;
/** The stop before a link costs about this many seconds, which is charged as distance. */
const STOP_TIME = 0.3;
/** How far in from the edges a jump's ends are tried, as shares of its range: the lower end first. */
const SETBACKS = [
  [0.04, 0.05],
  [0.14, 0.05],
  [0.18, 0.18],
  [0.3, 0.05],
  [0.005, 0.005],
];

/** Finds the links, and yields the share of the work that is done from time to time. */
export function* findJumps(trial: Trial): Generator<number, PlacedLink[]> {
  const { character, mesh } = trial;
  if (!canFly(character)) return [];
  const range = character.maxSpeed * timeToLand(character, character.jumpSpeed, 0);
  const unit = Math.max(widthOf(character), range / 6);
  const finder: Finder = { trial, links: [], known: new Map(), unit, range };

  const brinks = listBrinks(finder);
  // Drops come first, so that no jump is made where a step off the edge will do.
  for (const [index, brink] of brinks.entries()) {
    addDrop(finder, brink);
    if (index % 256 === 0) yield (0.25 * index) / brinks.length;
  }
  if (trial.obstacles.hasPlatforms) {
    for (let polygon = 0; polygon < mesh.polygons.count; polygon++) {
      addPlatformLinks(finder, middleOf(mesh.polygons, polygon));
    }
    for (const brink of brinks) addPlatformLinks(finder, inFrom(finder, brink, unit / 2));
  }
  for (const [index, brink] of brinks.entries()) {
    if (character.jumpSpeed > 0) addJumps(finder, brink);
    if (index % 256 === 0) yield 0.25 + (0.75 * index) / brinks.length;
  }
  return finder.links;
}

function listBrinks({ trial, unit }: Finder): Brink[] {
  const { polygons } = trial.mesh;
  const { ofPolygon } = trial.mesh.islands;
  const { x, z, next, twin, owner } = polygons;
  const brinks: Brink[] = [];
  const taken = new Set<string>();
  // A rough outline has many short edges side by side, and one of them will do.
  function isFirstOfItsKind({ place, outX, outZ }: Brink): boolean {
    const cell = [place.x, place.y, place.z].map((part) => Math.floor(part / unit));
    const key = `${ofPolygon[place.polygon]} ${cell} ${Math.round(outX)} ${Math.round(outZ)}`;
    return taken.size < taken.add(key).size;
  }

  for (let edge = 0; edge < twin.length; edge++) {
    if (twin[edge] !== NONE) continue;
    const alongX = x[next[edge]] - x[edge];
    const alongZ = z[next[edge]] - z[edge];
    const length = lengthOf(alongX, alongZ);
    const count = Math.ceil(length / unit);
    for (let i = 0; i < count; i++) {
      const share = (i + 0.5) / count;
      const place = createPlace();
      placeIn(polygons, owner[edge], x[edge] + alongX * share, z[edge] + alongZ * share, place);
      const brink = { place, outX: alongZ / length, outZ: -alongX / length };
      if (length > unit / 2 || isFirstOfItsKind(brink)) brinks.push(brink);
    }
  }
  return brinks;
}

function addDrop(finder: Finder, brink: Brink): void {
  const from = inFrom(finder, brink, finder.unit / 5);
  const heading = { x: from.x, z: from.z, unitX: brink.outX, unitZ: brink.outZ };
  const to = findLanding(finder.trial, from, heading);
  if (to && isWanted(finder, from, to)) addLink(finder, 'drop', from, to);
}

function addPlatformLinks(finder: Finder, top: Place): void {
  const { trial } = finder;
  if (!isOnPlatform(trial, top)) return;
  const { polygons } = trial.mesh;
  const { x, y, z } = top;
  let under: Place | undefined;
  const count = queryBvh(polygons.bvh, x, y - trial.maxDrop, z, x, y, z);
  for (let i = 0; i < count; i++) {
    const place = placeIn(polygons, polygons.bvh.found[i], x, z, createPlace());
    const isUnder = place.x === x && place.z === z && place.y < y - trial.margin;
    if (isUnder && !(under && under.y > place.y)) under = place;
  }
  if (!under) return;
  if (isWanted(finder, top, under) && canDropThrough(trial, top, under)) {
    addLink(finder, 'drop', top, under);
  }
  if (isWanted(finder, under, top) && canJump(trial, under, top))
    addLink(finder, 'jump', under, top);
}

/** Each brink jumps to what is level with it or lower, and is jumped to from what is lower. */
function addJumps(finder: Finder, brink: Brink): void {
  const { character } = finder.trial;
  const { place } = brink;
  for (const other of listFacing(finder, brink)) {
    const fall = place.y - other.y;
    if (fall <= finder.trial.maxDrop) tryJump(finder, place, other);
    if (fall > finder.trial.margin && fall <= maxRiseOf(character)) tryJump(finder, other, place);
  }
}

/** The nearest place in front of a brink on each island and at each height, within a jump. */
function listFacing({ trial, range, unit }: Finder, { place: brink, outX, outZ }: Brink): Place[] {
  const { character, mesh } = trial;
  const { polygons, islands } = mesh;
  const width = widthOf(character);
  const reach = range + 2 * width;
  const depth = 2 * apexOf(character);
  const { y } = brink;
  const aimX = brink.x + outX * width * 1.25;
  const aimZ = brink.z + outZ * width * 1.25;
  const x = brink.x + (outX * reach) / 2;
  const z = brink.z + (outZ * reach) / 2;
  const half = reach * 0.7;
  const count = queryBvh(polygons.bvh, x - half, y - depth, z - half, x + half, y + unit, z + half);

  const nearest = new Map<number, { place: Place; distance: number }>();
  let place = createPlace();
  for (let i = 0; i < count; i++) {
    placeIn(polygons, polygons.bvh.found[i], aimX, aimZ, place);
    const distance = lengthOf(place.x - brink.x, place.z - brink.z);
    const ahead = (place.x - brink.x) * outX + (place.z - brink.z) * outZ;
    const fall = y - place.y;
    if (ahead <= distance / 2 || distance > reach || fall > depth || fall < -unit / 2) continue;
    const key = islands.ofPolygon[place.polygon] * 16 + Math.round((Math.max(fall, 0) / depth) * 4);
    if (distance >= (nearest.get(key)?.distance ?? Infinity)) continue;
    nearest.set(key, { place, distance });
    place = createPlace();
  }
  return [...nearest.values()].map((each) => each.place);
}

function tryJump(finder: Finder, near: Place, far: Place): void {
  if (!isWanted(finder, near, far)) return;
  const distance = lengthOf(far.x - near.x, far.z - near.z);
  const outX = (far.x - near.x) / distance;
  const outZ = (far.z - near.z) / distance;
  for (const [lower, upper] of SETBACKS) {
    const [back, on] = near.y <= far.y ? [lower, upper] : [upper, lower];
    const from = inFrom(finder, { place: near, outX, outZ }, back * finder.range);
    const to = inFrom(finder, { place: far, outX: -outX, outZ: -outZ }, on * finder.range);
    if (!canJump(finder.trial, from, to)) continue;
    addLink(finder, 'jump', from, to);
    return;
  }
}

/** The place `distance` in from a brink, or half way to the far side if that is nearer. */
function inFrom({ trial }: Finder, { place: brink, outX, outZ }: Brink, distance: number): Place {
  const { x, z } = brink;
  const place = createPlace();
  if (!walkStraight(trial.mesh, brink, x - outX * distance, z - outZ * distance, place)) {
    walkStraight(trial.mesh, brink, (x + place.x) / 2, (z + place.z) / 2, place);
  }
  return place;
}

/** Whether neither a link nearby nor a short walk already leads from one place to the other. */
function isWanted(finder: Finder, from: Place, to: Place): boolean {
  const { mesh } = finder.trial;
  const spacing = finder.unit * LINK_SPACING;
  const isNear = ([x, y, z]: readonly number[], place: Place): boolean =>
    lengthOf(x - place.x, z - place.z) < spacing && Math.abs(y - place.y) < spacing / 2;
  const known = finder.known.get(keyOf(finder, from, to));
  if (known?.some((link) => isNear(link.from, from) && isNear(link.to, to))) return false;

  const { ofPolygon } = mesh.islands;
  if (ofPolygon[from.polygon] !== ofPolygon[to.polygon]) return true;
  const shortWalk = 2 * lengthOf(to.x - from.x, to.z - from.z) + finder.unit * SHORT_WALK;
  return searchRoute(mesh, from, to, false, shortWalk).lastRoot === null;
}

function addLink(finder: Finder, kind: string, from: Place, to: Place): void {
  const link = linkBetween(kind, from, to, finder.trial.character.maxSpeed * STOP_TIME);
  finder.links.push(link);
  const spacing = finder.unit * LINK_SPACING;
  for (const x of [from.x - spacing, from.x, from.x + spacing]) {
    for (const z of [from.z - spacing, from.z, from.z + spacing]) {
      const key = keyOf(finder, { polygon: from.polygon, x, y: from.y, z }, to);
      finder.known.set(key, [...(finder.known.get(key) ?? []), link]);
    }
  }
}

function keyOf({ trial, unit }: Finder, from: Place, to: Place): string {
  const { ofPolygon } = trial.mesh.islands;
  const column = Math.floor(from.x / (unit * LINK_SPACING));
  const row = Math.floor(from.z / (unit * LINK_SPACING));
  return `${ofPolygon[from.polygon]} ${ofPolygon[to.polygon]} ${column} ${row}`;
}
