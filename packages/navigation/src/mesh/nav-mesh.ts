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
import { lengthOf } from '../plane';
import { boundsOf, createBvh, listNear } from '../shapes/bvh';
import { areaOf } from '../shapes/outline';
import { findPolygonsIn, type NavArea, reachOf } from './areas';
import type { NavLink, PlacedLink } from './links';
import { outlineOf, type Polygons } from './polygons';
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

export interface MeshState {
  readonly polygons: Polygons;
  readonly vertices: Vertices;
  readonly hops: Hops;
  readonly islands: Islands;
  readonly deadEnds: DeadEnds;
  readonly links: readonly PlacedLink[];
  readonly areas: readonly NavArea[];
  /** For each area, its polygons, and the jumps and drops that pass through it. */
  readonly members: readonly { polygons: number[]; links: number[] }[];
  /** The area of each polygon, added to that of all before it. */
  readonly runningArea: Float64Array;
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
  /** Working memory that queries make on first use, each under a key of its own. */
  readonly scratch: Record<string, unknown>;
}

/** Works out all that queries need. The polygons must already be cut along the areas. */
export function assembleNavMesh(
  polygons: Polygons,
  links: readonly PlacedLink[],
  areas: readonly NavArea[],
  size: Readonly<Vec3> | null,
): NavMesh {
  const members = findMembers(polygons, links, areas, size);
  const openCosts = new Float64Array(polygons.count).fill(1);
  const zones = new Int32Array(polygons.count);
  let zoneCount = 1;
  areas.forEach(({ cost }, area) => {
    const renamed = new Map<number, number>();
    for (const polygon of members[area].polygons) {
      if (cost !== 1) openCosts[polygon] = cost;
      if (!renamed.has(zones[polygon])) renamed.set(zones[polygon], zoneCount++);
      zones[polygon] = renamed.get(zones[polygon]) as number;
    }
  });

  const hops = listHops(polygons, openCosts, links);
  const leastCost = openCosts.reduce((least, cost) => Math.min(least, cost), Infinity);
  const hasCosts = openCosts.some((cost) => cost !== leastCost);
  const isShortcut = ({ from, to, cost }: Hop, perMetre: number): boolean =>
    cost < lengthOf(to.x - from.x, to.z - from.z) * perMetre - 1e-9;
  // A way out of a polygon and back into it can be worth taking only if it is cheaper by the metre.
  const isEven = !hasCosts && !hops.list.some((hop) => isShortcut(hop, leastCost));
  let surfaceArea = 0;
  const runningArea = openCosts.map((_, polygon) => {
    surfaceArea += areaOf(outlineOf(polygons, polygon));
    return surfaceArea;
  });

  const internal: MeshState = {
    polygons,
    vertices: findVertices(polygons, zones),
    hops,
    islands: findIslands(polygons, hops),
    deadEnds: findDeadEnds(polygons, hops, isEven),
    links,
    areas,
    members,
    runningArea,
    openCosts,
    costs: openCosts.slice(),
    usable: new Uint8Array(links.length),
    leastCost,
    hasCosts,
    shortcuts: hops.list.filter((hop) => hop.link !== NONE && isShortcut(hop, leastCost)),
    revision: 0,
    scratch: {},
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

export function stateOf(fn: string, navMesh: NavMesh): MeshState {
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

function findNamed(fn: string, navMesh: NavMesh, name: string): (NavArea | NavLink)[] {
  const { areas, links } = stateOf(fn, navMesh);
  checkString(fn, 'name', name);
  const all = [...areas, ...links];
  const named = all.filter((each) => each.name === name);
  if (named.length > 0) return named;
  const names = [...new Set(all.flatMap((each) => each.name ?? []))];
  throw new RangeError(
    `${fn}: no area or link has the name ${show(name)}. ${describeNearest(name, names)}`,
  );
}

function findMembers(
  polygons: Polygons,
  links: readonly PlacedLink[],
  areas: readonly NavArea[],
  size: Readonly<Vec3> | null,
): MeshState['members'] {
  if (areas.length === 0) return [];
  const linkIndex = createBvh(links.flatMap(({ from, to }) => boundsOf([...from, ...to])));
  return areas.map((area) => {
    const box = reachOf(area, size);
    const passes = (link: number): boolean => {
      const { kind, from, to } = links[link];
      return (kind === 'jump' || kind === 'drop') && crossesFromAbove(from, to, box);
    };
    return {
      polygons: findPolygonsIn(polygons, box),
      links: listNear(linkIndex, box).filter(passes),
    };
  });
}

/** Given that their bounds touch, whether a segment meets a box: it has corners on both sides. */
function crossesFromAbove(from: Readonly<Vec3>, to: Readonly<Vec3>, box: number[]): boolean {
  const sides = [box[0], box[3]].flatMap((x) =>
    [box[2], box[5]].map(
      (z) => (to[0] - from[0]) * (z - from[2]) - (to[2] - from[2]) * (x - from[0]),
    ),
  );
  return Math.min(...sides) <= 0 && Math.max(...sides) >= 0;
}
