// Looks out from points along every ledge and wall, and links whatever a jump or a drop reaches.

import type { Vec3 } from '@hillock/core';
import { apexOf, canFly, timeToLand } from '../../character/arc';
import { widthOf } from '../../character/character';
import { linkBetween, type PlacedLink } from '../../mesh/links';
import { type MeshPoint, middleOf, nearestIn } from '../../mesh/points';
import { walkStraight } from '../../mesh/walk';
import { NONE } from '../../none';
import { distanceBetween, lengthOf, rayTowards } from '../../plane';
import { searchRoute } from '../../route/search';
import type { Bounds } from '../../shapes/bounds';
import { queryBvh } from '../../shapes/bvh';
import { canDropThrough, canJump, findLanding, isOnPlatform, maxRiseOf } from './flights';
import type { Trial } from './probes';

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

/** A point on the rim of the mesh, and the level unit vector that points off it. */
interface RimPoint {
  readonly point: MeshPoint;
  readonly outX: number;
  readonly outZ: number;
}

/** Links between the same islands are at least this many units apart. */
const LINK_SPACING = 4;
/** A link is left out if walking is no longer than twice its length and this many units. */
const SHORT_WALK = 4;
/** The stop before a link costs about this many seconds, which is charged as distance. */
const STOP_TIME = 0.3;
/** How far in from the rim a jump's two ends are tried, as shares of its range. */
const SETBACKS = [
  { lower: 0.04, upper: 0.05 },
  { lower: 0.14, upper: 0.05 },
  { lower: 0.18, upper: 0.18 },
  { lower: 0.3, upper: 0.05 },
  { lower: 0.005, upper: 0.005 },
];
/** What lies below a point of the rim is sorted into this many bands of height, past the level one. */
const DEPTH_BANDS = 4;
/** The share of the work that goes on drops, and how many points are tried between two reports. */
const DROP_SHARE = 0.25;
const REPORT_EVERY = 256;

/** Finds the links, and yields the share of the work that is done from time to time. */
export function* findJumps(trial: Trial): Generator<number, PlacedLink[]> {
  const { character, mesh } = trial;
  if (!canFly(character)) return [];
  const range = character.maxSpeed * timeToLand(character, character.jumpSpeed, 0);
  const unit = Math.max(widthOf(character), range / 6);
  const finder: Finder = { trial, links: [], known: new Map(), unit, range };

  const rim = sampleRim(finder);
  // Drops come first, so that no jump is made where a step off the edge will do.
  for (const [index, sample] of rim.entries()) {
    addDrop(finder, sample);
    if (index % REPORT_EVERY === 0) yield (DROP_SHARE * index) / rim.length;
  }
  if (trial.obstacles.hasPlatforms) {
    for (let polygon = 0; polygon < mesh.polygons.count; polygon++) {
      addPlatformLinks(finder, middleOf(mesh.polygons, polygon));
    }
    for (const sample of rim) addPlatformLinks(finder, inFrom(finder, sample, unit / 2));
  }
  for (const [index, sample] of rim.entries()) {
    if (character.jumpSpeed > 0) addJumps(finder, sample);
    if (index % REPORT_EVERY === 0) yield DROP_SHARE + ((1 - DROP_SHARE) * index) / rim.length;
  }
  return finder.links;
}

function sampleRim({ trial, unit }: Finder): RimPoint[] {
  const { polygons } = trial.mesh;
  const { ofPolygon } = trial.mesh.islands;
  const { x, z, next, twin, owner } = polygons;
  const rim: RimPoint[] = [];
  const taken = new Set<string>();
  // A rough outline has many short edges side by side, and one of them will do.
  function isFirstOfItsKind({ point, outX, outZ }: RimPoint): boolean {
    const cell = [point.x, point.y, point.z].map((part) => Math.floor(part / unit));
    const key = `${ofPolygon[point.polygon]} ${cell} ${Math.round(outX)} ${Math.round(outZ)}`;
    if (taken.has(key)) return false;
    taken.add(key);
    return true;
  }

  for (let edge = 0; edge < twin.length; edge++) {
    if (twin[edge] !== NONE) continue;
    const alongX = x[next[edge]] - x[edge];
    const alongZ = z[next[edge]] - z[edge];
    const length = lengthOf(alongX, alongZ);
    const count = Math.ceil(length / unit);
    for (let i = 0; i < count; i++) {
      const share = (i + 0.5) / count;
      const [atX, atZ] = [x[edge] + alongX * share, z[edge] + alongZ * share];
      const point = nearestIn(polygons, owner[edge], atX, atZ);
      const sample = { point, outX: alongZ / length, outZ: -alongX / length };
      if (length > unit / 2 || isFirstOfItsKind(sample)) rim.push(sample);
    }
  }
  return rim;
}

function addDrop(finder: Finder, sample: RimPoint): void {
  const from = inFrom(finder, sample, finder.unit / 5);
  const ray = { x: from.x, z: from.z, unitX: sample.outX, unitZ: sample.outZ };
  const to = findLanding(finder.trial, from, ray);
  if (to && isWanted(finder, from, to)) addLink(finder, 'drop', from, to);
}

function addPlatformLinks(finder: Finder, top: MeshPoint): void {
  const { trial } = finder;
  if (!isOnPlatform(trial, top)) return;
  const { polygons } = trial.mesh;
  const { x, y, z } = top;
  let under: MeshPoint | undefined;
  const below: Bounds = { min: [x, y - trial.maxDrop, z], max: [x, y, z] };
  for (const polygon of queryBvh(polygons.bvh, below)) {
    const point = nearestIn(polygons, polygon, x, z);
    const isUnder = point.x === x && point.z === z && point.y < y - trial.margin;
    if (isUnder && !(under && under.y > point.y)) under = point;
  }
  if (!under) return;
  if (isWanted(finder, top, under) && canDropThrough(trial, top, under)) {
    addLink(finder, 'drop', top, under);
  }
  if (isWanted(finder, under, top) && canJump(trial, under, top))
    addLink(finder, 'jump', under, top);
}

/** A point of the rim jumps to what is level with it or lower, and is jumped to from what is lower. */
function addJumps(finder: Finder, sample: RimPoint): void {
  const { character, maxDrop, margin } = finder.trial;
  const { point } = sample;
  for (const other of listFacing(finder, sample)) {
    const fall = point.y - other.y;
    if (fall <= maxDrop) tryJump(finder, point, other);
    if (fall > margin && fall <= maxRiseOf(character)) tryJump(finder, other, point);
  }
}

/** The nearest point in front of the rim on each island and in each band of height, within a jump. */
function listFacing(finder: Finder, { point, outX, outZ }: RimPoint): Iterable<MeshPoint> {
  const { trial, range, unit } = finder;
  const { polygons, islands } = trial.mesh;
  const width = widthOf(trial.character);
  const reach = range + 2 * width;
  const depth = 2 * apexOf(trial.character);
  const aimX = point.x + outX * width * 1.25;
  const aimZ = point.z + outZ * width * 1.25;
  const x = point.x + (outX * reach) / 2;
  const z = point.z + (outZ * reach) / 2;
  const half = reach * 0.7;
  const min: Vec3 = [x - half, point.y - depth, z - half];
  const max: Vec3 = [x + half, point.y + unit, z + half];

  const nearest = new Map<number, MeshPoint>();
  for (const polygon of queryBvh(polygons.bvh, { min, max })) {
    const other = nearestIn(polygons, polygon, aimX, aimZ);
    const distance = distanceBetween(point, other);
    const ahead = (other.x - point.x) * outX + (other.z - point.z) * outZ;
    const fall = point.y - other.y;
    if (ahead <= distance / 2 || distance > reach || fall > depth || fall < -unit / 2) continue;
    const band = Math.round((Math.max(fall, 0) / depth) * DEPTH_BANDS);
    const key = islands.ofPolygon[polygon] * (DEPTH_BANDS + 1) + band;
    const known = nearest.get(key);
    if (!known || distance < distanceBetween(point, known)) nearest.set(key, other);
  }
  return nearest.values();
}

function tryJump(finder: Finder, near: MeshPoint, far: MeshPoint): void {
  if (!isWanted(finder, near, far)) return;
  const { unitX: outX, unitZ: outZ } = rayTowards(near, far.x, far.z);
  for (const { lower, upper } of SETBACKS) {
    const [back, on] = near.y <= far.y ? [lower, upper] : [upper, lower];
    const from = inFrom(finder, { point: near, outX, outZ }, back * finder.range);
    const to = inFrom(finder, { point: far, outX: -outX, outZ: -outZ }, on * finder.range);
    if (!canJump(finder.trial, from, to)) continue;
    addLink(finder, 'jump', from, to);
    return;
  }
}

/** The point `distance` in from the rim, or half way to the far side if that is nearer. */
function inFrom({ trial }: Finder, { point, outX, outZ }: RimPoint, distance: number): MeshPoint {
  const { mesh } = trial;
  const { x, z } = point;
  const { end, isClear } = walkStraight(mesh, point, x - outX * distance, z - outZ * distance);
  return isClear ? end : walkStraight(mesh, point, (x + end.x) / 2, (z + end.z) / 2).end;
}

/** Whether neither a link nearby nor a short walk already leads from one point to the other. */
function isWanted(finder: Finder, from: MeshPoint, to: MeshPoint): boolean {
  const { mesh } = finder.trial;
  const spacing = finder.unit * LINK_SPACING;
  const isNear = ([x, y, z]: readonly number[], point: MeshPoint): boolean =>
    lengthOf(x - point.x, z - point.z) < spacing && Math.abs(y - point.y) < spacing / 2;
  const known = finder.known.get(keyOf(finder, from, to));
  if (known?.some((link) => isNear(link.from, from) && isNear(link.to, to))) return false;

  const { ofPolygon } = mesh.islands;
  if (ofPolygon[from.polygon] !== ofPolygon[to.polygon]) return true;
  const shortWalk = 2 * distanceBetween(from, to) + finder.unit * SHORT_WALK;
  return searchRoute({ mesh, start: from, links: false, maxCost: shortWalk }, to) === null;
}

function addLink(finder: Finder, kind: string, from: MeshPoint, to: MeshPoint): void {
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

function keyOf({ trial, unit }: Finder, from: MeshPoint, to: MeshPoint): string {
  const { ofPolygon } = trial.mesh.islands;
  const column = Math.floor(from.x / (unit * LINK_SPACING));
  const row = Math.floor(from.z / (unit * LINK_SPACING));
  return `${ofPolygon[from.polygon]} ${ofPolygon[to.polygon]} ${column} ${row}`;
}
