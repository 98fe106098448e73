// Ways from one place on the mesh to another that are not walked.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkBoolean,
  checkList,
  checkNumber,
  checkSlips,
  checkString,
  copyOf,
  findSlip,
  type Keys,
  show,
} from '@hillock/core/internal';
import { vec3 } from 'gl-matrix';
import { checkPosition, MAX_COST, MAX_LINKS, MAX_NAME } from './limits';
import { locateOrThrow, type MeshPoint, toVec3 } from './points';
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

/** A link whose ends are not on the mesh yet, so that its length is not known. */
export type CheckedLink = Omit<NavLink, 'cost'> & { readonly cost: number | undefined };

/** The kinds of link that a follower takes by itself. */
export const OWN_KINDS: readonly string[] = ['jump', 'drop', 'ladder'];

const LINK_KEYS: Keys<NavLink> = { name: 0, kind: 0, from: 0, to: 0, twoWay: 0, cost: 0, open: 0 };
const OTHER_NAMES = { type: 'kind', start: 'from', end: 'to', bidirectional: 'twoWay' };

/** Checks and copies links, before the work of building a mesh. */
export function readLinks(fn: string, links: readonly NavLinkOptions[] = []): CheckedLink[] {
  checkList(fn, 'links', links, 0, MAX_LINKS);
  return Array.from(links, (link, index) => {
    const path = `links[${index}]`;
    checkSlips(fn, path, link, LINK_KEYS, OTHER_NAMES);
    const { name = null, kind, from, to, twoWay = false, cost, open = true } = link;
    checkString(fn, `${path}.name`, name ?? '', MAX_NAME);
    checkKind(fn, `${path}.kind`, kind, OWN_KINDS);
    checkPosition(fn, `${path}.from`, from);
    checkPosition(fn, `${path}.to`, to);
    checkBoolean(fn, `${path}.twoWay`, twoWay);
    checkBoolean(fn, `${path}.open`, open);
    if (cost !== undefined) checkNumber(fn, `${path}.cost`, cost, 0, MAX_COST);
    return { name, kind, from: copyOf(from), to: copyOf(to), twoWay, cost, open };
  });
}

/** Any word may be a kind of the user's own, but for a slip for one of `known`. */
export function checkKind(fn: string, name: string, kind: string, known: readonly string[]): void {
  if (known.includes(checkString(fn, name, kind, MAX_NAME))) return;
  const meant = findSlip(kind, known);
  if (meant !== undefined)
    throw new RangeError(`${fn}: ${name} is ${show(kind)}. Did you mean ${show(meant)}?`);
}

/** Moves the ends of checked links onto the mesh. */
export function placeLinks(fn: string, polygons: Polygons, links: CheckedLink[]): PlacedLink[] {
  return links.map(({ name, kind, from, to, twoWay, cost, open }, index) => {
    const start = locateOrThrow(fn, `links[${index}].from`, polygons, from);
    const end = locateOrThrow(fn, `links[${index}].to`, polygons, to);
    const plain = linkBetween(kind, start, end);
    return { ...plain, name, twoWay, cost: cost ?? plain.cost, open };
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
