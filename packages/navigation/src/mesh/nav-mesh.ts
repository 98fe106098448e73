import type { Vec3 } from '@hillock/core';
import {
  checkBoolean,
  checkString,
  describeNearest,
  reject,
  show,
  type Unlocked,
} from '@hillock/core/internal';
import { NONE } from '../none';
import { distanceBetween } from '../plane';
import { createFrontier, type Frontier } from '../route/frontier';
import { type Bounds, boundsOf } from '../shapes/bounds';
import { createBvh, queryBvh } from '../shapes/bvh';
import { sideOf } from '../shapes/outline';
import { findPolygonsIn, type NavArea, reachOf } from './areas';
import { type NavLink, OWN_KINDS, type PlacedLink } from './links';
import { type Polygons, runningAreaOf } from './polygons';
import { type DeadEnds, findDeadEnds } from './topology/dead-ends';
import { type Hop, type Hops, listHops } from './topology/hops';
import { findIslands, type Islands } from './topology/islands';
import { findVertices, type Vertices } from './topology/vertices';

/** Where the middle of a character's feet can be, and how it gets from one such place to another. */
export interface NavMesh {
  /** The size of the body that it was made for, or null if it was made from polygons. */
  readonly size: Readonly<Vec3> | null;
  readonly polygonCount: number;
  /** In square metres, seen from above. */
  readonly surfaceArea: number;
  /** Those that it was given, then those that it found. */
  readonly links: readonly NavLink[];
  readonly areas: readonly NavArea[];
  /** Not API: it may change in any release. */
  readonly internal: MeshState;
}

/** What a mesh is made of. The polygons are cut along the areas. */
interface MeshParts {
  readonly size: Readonly<Vec3> | null;
  readonly polygons: Polygons;
  readonly links: readonly PlacedLink[];
  readonly areas: readonly NavArea[];
}

export interface MeshState extends MeshParts {
  readonly vertices: Vertices;
  readonly hops: Hops;
  readonly islands: Islands;
  readonly deadEnds: DeadEnds;
  /** The areas and links of each name. */
  readonly named: ReadonlyMap<string, readonly (NavArea | NavLink)[]>;
  /** Each kind of link that it has or could have found. */
  readonly linkKinds: readonly string[];
  /** For each area, its polygons, and the jumps and drops that pass through it. */
  readonly members: readonly AreaMembers[];
  /** The area of each polygon, added to that of all before it. */
  readonly runningArea: readonly number[];
  /** What a metre of each polygon costs when it is open. */
  readonly openCosts: Float64Array;
  /** The same as things stand: infinite where an area is closed. */
  readonly costs: Float64Array;
  /** 1 for each link that can be taken as things stand. */
  readonly usable: Uint8Array;
  /** The least of `openCosts`, and whether they differ. */
  readonly leastCost: number;
  readonly hasCosts: boolean;
  /** The hops that cost less than walking as far could, such as teleporters. */
  readonly shortcuts: readonly Hop[];
  /** Goes up whenever something is opened or closed. */
  revision: number;
  readonly frontier: Frontier;
}

interface AreaMembers {
  readonly polygons: readonly number[];
  readonly links: readonly number[];
}

/** Works out all that queries need. */
export function assembleNavMesh(parts: MeshParts): NavMesh {
  const { size, polygons, links, areas } = parts;
  const members = findMembers(parts);
  const openCosts = new Float64Array(polygons.count).fill(1);
  for (const [area, { cost }] of areas.entries()) {
    if (cost !== 1) for (const polygon of members[area].polygons) openCosts[polygon] = cost;
  }
  const vertices = findVertices(polygons, numberZones(polygons, members));
  const hops = listHops(polygons, openCosts, links);
  const leastCost = openCosts.reduce((least, cost) => Math.min(least, cost), Infinity);
  const hasCosts = openCosts.some((cost) => cost !== leastCost);
  const isShortcut = ({ from, to, cost }: Hop): boolean =>
    cost < distanceBetween(from, to) * leastCost - 1e-9;
  // A way out of a polygon and back into it can be worth taking only if it is cheaper by the metre.
  const isEven = !hasCosts && !hops.list.some(isShortcut);
  const runningArea = runningAreaOf(polygons, openCosts);
  const surfaceArea = runningArea[polygons.count - 1];

  const internal: MeshState = {
    size,
    polygons,
    vertices,
    hops,
    islands: findIslands(polygons, hops),
    deadEnds: findDeadEnds(polygons, hops, isEven),
    links,
    areas,
    named: groupByName([...areas, ...links]),
    linkKinds: [...new Set([...OWN_KINDS, ...links.map(({ kind }) => kind)])],
    members,
    runningArea,
    openCosts,
    costs: openCosts.slice(),
    usable: new Uint8Array(links.length),
    leastCost,
    hasCosts,
    shortcuts: hops.list.filter((hop) => hop.link !== NONE && isShortcut(hop)),
    revision: 0,
    frontier: createFrontier(vertices.kind.length + hops.list.length),
  };
  applyOpenings(internal);
  return { size, polygonCount: polygons.count, surfaceArea, links, areas, internal };
}

/** Opens or closes every area and link of this name. Routes found before are not changed. */
export function setOpen(navMesh: NavMesh, name: string, open: boolean): void {
  const named = findNamed('setOpen', navMesh, name);
  checkBoolean('setOpen', 'open', open);
  if (named.every((each) => each.open === open)) return;
  for (const each of named) (each as Unlocked<NavArea | NavLink>).open = open;
  applyOpenings(navMesh.internal);
}

/** Whether the areas and links of this name are open. */
export function isOpen(navMesh: NavMesh, name: string): boolean {
  return findNamed('isOpen', navMesh, name).every((each) => each.open);
}

export function meshOf(fn: string, navMesh: NavMesh): MeshState {
  if (!navMesh?.internal?.polygons) reject(fn, 'navMesh', 'a navigation mesh', navMesh, 'mesh');
  return navMesh.internal;
}

/** Brings `costs` and `usable` into line with what is open. */
export function applyOpenings(mesh: MeshState): void {
  const { links, areas, members, costs, usable } = mesh;
  costs.set(mesh.openCosts);
  for (let link = 0; link < links.length; link++) usable[link] = links[link].open ? 1 : 0;
  areas.forEach(({ open }, area) => {
    if (open) return;
    for (const polygon of members[area].polygons) costs[polygon] = Infinity;
    for (const link of members[area].links) usable[link] = 0;
  });
  mesh.revision++;
}

function findNamed(fn: string, navMesh: NavMesh, name: string): readonly (NavArea | NavLink)[] {
  const { named } = meshOf(fn, navMesh);
  const found = named.get(checkString(fn, 'name', name));
  if (found) return found;
  const hint = describeNearest(name, [...named.keys()]);
  throw new RangeError(`${fn}: no area or link has the name ${show(name)}. ${hint}`);
}

function findMembers({ size, polygons, links, areas }: MeshParts): AreaMembers[] {
  if (areas.length === 0) return [];
  const linkIndex = createBvh(links.map(({ from, to }) => boundsOf([from, to])));
  return areas.map((area) => {
    const box = reachOf(area, size);
    const passes = (link: number): boolean => {
      const { kind, from, to } = links[link];
      return (kind === 'jump' || kind === 'drop') && crossesFromAbove(from, to, box);
    };
    return {
      polygons: findPolygonsIn(polygons, box),
      links: queryBvh(linkIndex, box).filter(passes),
    };
  });
}

/** Given that their bounds touch, whether a segment meets a box: it has corners on both sides. */
function crossesFromAbove(from: Readonly<Vec3>, to: Readonly<Vec3>, { min, max }: Bounds): boolean {
  const sides = [min[0], max[0]].flatMap((x) =>
    [min[2], max[2]].map((z) => sideOf(from, to, [x, 0, z])),
  );
  return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}

/** A number for each polygon, which is the same for those that are in the same areas. */
function numberZones(polygons: Polygons, members: readonly AreaMembers[]): Int32Array {
  const zones = new Int32Array(polygons.count);
  let count = 0;
  for (const area of members) {
    const renamed = new Map<number, number>();
    for (const polygon of area.polygons) {
      const zone = renamed.get(zones[polygon]) ?? ++count;
      renamed.set(zones[polygon], zone);
      zones[polygon] = zone;
    }
  }
  return zones;
}

function groupByName(all: readonly (NavArea | NavLink)[]): MeshState['named'] {
  const named = new Map<string, (NavArea | NavLink)[]>();
  for (const each of all) {
    if (each.name === null) continue;
    const group = named.get(each.name) ?? [];
    group.push(each);
    named.set(each.name, group);
  }
  return named;
}
