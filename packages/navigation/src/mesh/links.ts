// Ways from one place on the mesh to another that are not walked.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkBoolean,
  checkList,
  checkNumber,
  checkSlips,
  checkString,
  findSlip,
  type Keys,
  show,
} from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { checkPosition, MAX_COST, MAX_LINKS, MAX_NAME } from './limits';
import { locateOrThrow } from './locate';
import { type MeshPoint, toVec3 } from './points';
import type { Polygons } from './polygons';

/** A jump, a ladder, a lift or a teleporter. Its ends must be within 2 m of the mesh. */
export interface NavLinkOptions {
  /** For `setOpen`. Several areas and links may share one. */
  readonly name?: string | null;
  /** A follower takes a `'jump'`, a `'drop'` or a `'ladder'` by itself, and waits at any other. */
  readonly kind: string;
  readonly from: ReadonlyVec3;
  readonly to: ReadonlyVec3;
  /** False by default. */
  readonly twoWay?: boolean;
  /** The metres of walking that it counts as. Its own length by default. */
  readonly cost?: number;
  /** True by default. */
  readonly open?: boolean;
}

/** A link as a mesh holds it, with its ends on the mesh. */
export interface NavLink {
  readonly name: string | null;
  readonly kind: string;
  readonly from: Readonly<Vec3>;
  readonly to: Readonly<Vec3>;
  readonly twoWay: boolean;
  readonly cost: number;
  /** Change it with `setOpen`. */
  readonly open: boolean;
}

/** A link, with the polygons that its ends are in. */
export interface PlacedLink extends NavLink {
  readonly fromPolygon: number;
  readonly toPolygon: number;
}

/** The kinds of link that a follower takes by itself. */
export const OWN_KINDS: readonly string[] = ['jump', 'drop', 'ladder'];

const LINK_KEYS: Keys<NavLink> = { name: 0, kind: 0, from: 0, to: 0, twoWay: 0, cost: 0, open: 0 };
const OTHER_NAMES = { type: 'kind', start: 'from', end: 'to', bidirectional: 'twoWay' };

/** Checks links before the work of building a mesh. */
export function checkLinks(fn: string, links: readonly NavLinkOptions[] = []): void {
  checkList(fn, 'links', links, 0, MAX_LINKS);
  for (const [index, link] of links.entries()) {
    const path = `links[${index}]`;
    checkSlips(fn, path, link, LINK_KEYS, OTHER_NAMES);
    checkString(fn, `${path}.name`, link.name ?? '', MAX_NAME);
    checkKind(fn, `${path}.kind`, link.kind, OWN_KINDS);
    checkPosition(fn, `${path}.from`, link.from);
    checkPosition(fn, `${path}.to`, link.to);
    if (link.twoWay !== undefined) checkBoolean(fn, `${path}.twoWay`, link.twoWay);
    if (link.open !== undefined) checkBoolean(fn, `${path}.open`, link.open);
    if (link.cost !== undefined) checkNumber(fn, `${path}.cost`, link.cost, 0, MAX_COST);
  }
}

/** Any word may be a kind of the user's own, but for a slip for one of `known`. */
export function checkKind(fn: string, name: string, kind: string, known: readonly string[]): void {
  if (known.includes(checkString(fn, name, kind, MAX_NAME))) return;
  const meant = findSlip(kind, Object.fromEntries(known.map((each) => [each, true])));
  if (meant !== undefined)
    throw new RangeError(`${fn}: ${name} is ${show(kind)}. Did you mean ${show(meant)}?`);
}

/** Moves the ends of checked links onto the mesh. */
export function placeLinks(
  fn: string,
  polygons: Polygons,
  links: readonly NavLinkOptions[] = [],
): PlacedLink[] {
  return links.map((link, index) => {
    const from = locateOrThrow(fn, `links[${index}].from`, polygons, link.from);
    const to = locateOrThrow(fn, `links[${index}].to`, polygons, link.to);
    const plain = linkBetween(link.kind, from, to);
    const { name = null, twoWay = false, cost = plain.cost, open = true } = link;
    return { ...plain, name, twoWay, cost, open };
  });
}

/** A one-way link that costs its length, and `extra`. */
export function linkBetween(kind: string, start: MeshPoint, end: MeshPoint, extra = 0): PlacedLink {
  const from = toVec3(start);
  const to = toVec3(end);
  return {
    name: null,
    kind,
    from,
    to,
    twoWay: false,
    cost: vec3.distance(from, to) + extra,
    open: true,
    fromPolygon: start.polygon,
    toPolygon: end.polygon,
  };
}
