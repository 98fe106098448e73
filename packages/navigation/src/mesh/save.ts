import { defineFormat, type Format, type SavedFields } from '@hillock/core';
import { NONE } from '../none';
import {
  MAX_AREAS,
  MAX_COORDINATE,
  MAX_COST,
  MAX_LINKS,
  MAX_NAME,
  MAX_POLYGONS,
  MIN_AREA_COST,
} from './limits';
import { applyOpenings, assembleNavMesh, meshOf, type NavMesh } from './nav-mesh';
import { indexPolygons, listNextEdges } from './polygons';

/** Those that it was given, and as many that it found. */
const MAX_STORED_LINKS = 2 * MAX_LINKS;
const MAX_STARTS = MAX_POLYGONS + 1;
const NAME = { type: 'string', maxLength: MAX_NAME } as const;
const STARTS = { array: 'i32', min: 0, minLength: 2, maxLength: MAX_STARTS } as const;

/** A box's half size, and a body's, may take a mesh this far past the limit of its input. */
const LOWEST = -2 * MAX_COORDINATE;
const HIGHEST = 2 * MAX_COORDINATE;

const POINT = { type: 'vec3', min: LOWEST, max: HIGHEST } as const;
const SIZE = { type: 'vec3', min: 0, max: MAX_COORDINATE } as const;
const COORDINATES = { array: 'f64', min: LOWEST, max: HIGHEST } as const;

const POLYGONS = {
  firstEdge: STARTS,
  x: COORDINATES,
  y: COORDINATES,
  z: COORDINATES,
  twin: { array: 'i32', min: NONE },
  firstDetail: STARTS,
  detail: { array: 'f32', min: LOWEST, max: HIGHEST },
} as const;

const LINK = {
  name: { nullable: NAME },
  kind: NAME,
  from: POINT,
  to: POINT,
  twoWay: 'bool',
  cost: { type: 'f64', min: 0, max: MAX_COST },
  fromPolygon: 'u32',
  toPolygon: 'u32',
} as const;

const AREA = {
  name: NAME,
  center: POINT,
  size: SIZE,
  cost: { type: 'f64', min: MIN_AREA_COST, max: MAX_COST },
} as const;

const FIELDS = {
  size: { nullable: { constant: SIZE } },
  polygons: { constant: { fields: POLYGONS } },
  links: { constant: { list: { fields: LINK }, maxLength: MAX_STORED_LINKS } },
  areas: { constant: { list: { fields: AREA }, maxLength: MAX_AREAS } },
  /** 1 for each link that is open, then for each area. */
  open: { array: 'u8', max: 1 },
} as const;

type Fields = typeof FIELDS;
type Saved = SavedFields<Fields>;

/** The format of a navigation mesh, to use as a field of `defineFormat`. */
export const navMeshFormat: Format<NavMesh> = /* @__PURE__ */ defineFormat<Fields, NavMesh>({
  tag: 'NAVM',
  version: 1,
  name: 'NavMesh',
  fields: FIELDS,
  capture({ internal: { size, polygons, links, areas } }: NavMesh) {
    return { size, polygons, links, areas, open: [...links, ...areas].map(({ open }) => +open) };
  },
  check: findFault,
  restore(saved, into: NavMesh | undefined): NavMesh {
    // A load keeps each constant that it finds unchanged, and with all four the mesh keeps its indexes.
    const parts = ['size', 'polygons', 'links', 'areas'] as const;
    const isSame = into && parts.every((part) => Object.is(saved[part], into.internal[part]));
    const navMesh = isSame ? into : build(saved);
    const switches: { open: boolean }[] = [...navMesh.links, ...navMesh.areas];
    for (const [index, each] of switches.entries()) each.open = saved.open[index] === 1;
    applyOpenings(navMesh.internal);
    return Object.assign(into ?? navMesh, navMesh);
  },
});

/** The mesh as bytes, with what is open and closed: a view of `out` when it fits. */
export function saveNavMesh(navMesh: NavMesh, out?: Uint8Array): Uint8Array<ArrayBuffer> {
  meshOf('saveNavMesh', navMesh);
  return navMeshFormat.save(navMesh, out);
}

/** Reads a saved mesh, in place when given `into`. Bad bytes throw a `FormatError`. */
export function loadNavMesh(bytes: Uint8Array, into?: NavMesh): NavMesh {
  if (into !== undefined) meshOf('loadNavMesh', into);
  return navMeshFormat.load(bytes, into);
}

function build(saved: Saved): NavMesh {
  const links = saved.links.map((link) => ({ ...link, open: true }));
  const areas = saved.areas.map((area) => ({ ...area, open: true }));
  return assembleNavMesh({
    size: saved.size,
    polygons: indexPolygons(saved.polygons),
    links,
    areas,
  });
}

/** Whatever would send a query out of bounds, or round in circles. */
function findFault({ polygons, links, areas, open }: Saved): string | false {
  if (open.length !== links.length + areas.length)
    return 'each link and area must be open or closed';
  const { firstEdge, x, y, z, twin, firstDetail, detail } = polygons;
  const count = firstEdge.length - 1;
  const isWhole =
    firstDetail.length === count + 1 &&
    firstEdge[0] === 0 &&
    firstDetail[0] === 0 &&
    firstDetail[count] === detail.length &&
    [x, y, z, twin].every((list) => list.length === firstEdge[count]);
  if (!isWhole) return 'the lists of polygons, edges and heights differ in length';

  for (let polygon = 0; polygon < count; polygon++) {
    const [from, to] = [firstEdge[polygon], firstEdge[polygon + 1]];
    const details = firstDetail[polygon + 1] - firstDetail[polygon];
    if (to - from < 3 || to > twin.length || details < 0 || details % 9 !== 0) {
      return `polygon ${polygon} is cut short`;
    }
  }
  const next = listNextEdges(firstEdge);
  for (let edge = 0; edge < twin.length; edge++) {
    const [end, other] = [next[edge], twin[edge]];
    const fits =
      other === NONE || (twin[other] === edge && x[other] === x[end] && z[other] === z[end]);
    if (!fits) return `edge ${edge} does not match its twin`;
  }
  const stray = links.findIndex((link) => Math.max(link.fromPolygon, link.toPolygon) >= count);
  return stray >= 0 && `links[${stray}] ends in a polygon that the mesh lacks`;
}
