import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkKeys,
  checkList,
  checkSlips,
  checkString,
  copyOf,
  type Keys,
  reject,
} from '@hillock/core/internal';
import { type Character, type NavCharacterOptions, readCharacter } from '../../character/character';
import { checkPosition, MAX_NAME } from '../../mesh/limits';

/** `'waiting'` lasts until `finishLink`. `'arrived'` and `'lost'` last for good. */
export type RouteStatus = 'moving' | 'waiting' | 'arrived' | 'lost';

/** Progress along a route. The host keeps the body. */
export interface RouteFollower {
  readonly status: RouteStatus;
  readonly points: readonly Readonly<Vec3>[];
  readonly links: readonly (string | null)[];
  /** The index of the point that it is heading for: `points.length` once it has arrived. */
  readonly next: number;
  /** The kind of link that it is taking or waiting at, or null. Find no new route in mid-link. */
  readonly link: string | null;
  /** Not API: it may change in any release. */
  readonly internal: Progress;
}

/** Walking or lining up for a link, on its ground, in its air, or past the last link of all. */
export const PHASES = ['walk', 'start', 'air', 'landed'] as const;

interface Progress {
  character: Character;
  phase: (typeof PHASES)[number];
  /** The nearest that it has been to its next point, and the seconds since then. */
  nearest: number;
  stalled: number;
  /** The height at which it last stood. */
  groundY: number;
}

export type FollowerState = { -readonly [Key in keyof RouteFollower]: RouteFollower[Key] };

export const MAX_POINTS = 1_000_000;
/** Farther than any point can be. */
const FAR = 1e9;

const FN = 'createRouteFollower';
/** A follower may stand for its own route, so its `link` is no slip. */
const ROUTE_KEYS = { points: 0, links: 0, link: 0 };
const KEYS: Keys<NavCharacterOptions> = { size: 0, tuning: 0 };

/** Creates a follower for a body that stands at the start of `route`. */
export function createRouteFollower(
  route: { readonly points: readonly ReadonlyVec3[]; readonly links?: readonly (string | null)[] },
  options: NavCharacterOptions = {},
): RouteFollower {
  checkSlips(FN, 'route', route, ROUTE_KEYS);
  if ('reason' in route) throw new TypeError(`${FN}: findRoute found no route (${route.reason})`);
  checkList(FN, 'route.points', route.points, 1, MAX_POINTS);
  const points = Array.from(route.points, (point, index) => {
    checkPosition(FN, `route.points[${index}]`, point);
    return copyOf(point);
  });
  const { links = points.slice(1).map(() => null) } = route;
  checkList(FN, 'route.links', links, points.length - 1, points.length - 1);
  checkKeys(FN, 'options', options, KEYS);

  return {
    status: 'moving',
    points,
    links: Array.from(links, (kind, index) =>
      kind === null ? null : checkString(FN, `route.links[${index}]`, kind, MAX_NAME),
    ),
    next: Math.min(1, points.length - 1),
    link: null,
    internal: {
      character: readCharacter(FN, options),
      phase: 'walk',
      nearest: FAR,
      stalled: 0,
      groundY: points[0][1],
    },
  };
}

/** Tells a `'waiting'` follower that its body is at the far end of the link, `points[next]`. */
export function finishLink(follower: RouteFollower): void {
  const state = stateOf('finishLink', follower);
  if (state.status !== 'waiting') {
    reject('finishLink', 'follower.status', '"waiting"', state.status, 'string');
  }
  state.internal.groundY = state.points[state.next][1];
  advance(state);
}

export function stateOf(fn: string, follower: RouteFollower): FollowerState {
  if (!follower?.internal?.character) reject(fn, 'follower', 'a route follower', follower, 'state');
  return follower;
}

/** Heads for the point after the next. */
export function advance(follower: FollowerState): void {
  follower.next++;
  follower.link = null;
  follower.status = follower.next < follower.points.length ? 'moving' : 'arrived';
  enterPhase(follower, 'walk');
}

export function enterPhase({ internal }: FollowerState, phase: Progress['phase']): void {
  internal.phase = phase;
  internal.nearest = FAR;
  internal.stalled = 0;
}
