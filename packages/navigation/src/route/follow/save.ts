import { defineFormat, type Format } from '@hillock/core';
import { MAX_RATE, MAX_SIZE, MIN_SIZE } from '../../character/character';
import { MAX_COORDINATE, MAX_NAME } from '../../mesh/limits';
import { MAX_POINTS, PHASES, type RouteFollower, stateOf } from './follower';

const MIN_COORDINATE = -MAX_COORDINATE;
const RATE = { type: 'f64', min: 0, max: MAX_RATE } as const;
const KIND = { nullable: { type: 'string', maxLength: MAX_NAME } } as const;

/** The format of a route follower, to use as a field of `defineFormat`. */
export const routeFollowerFormat: Format<RouteFollower> = /* @__PURE__ */ defineFormat({
  tag: 'RFOL',
  version: 1,
  name: 'RouteFollower',
  fields: {
    next: 'u32',
    status: { oneOf: ['moving', 'waiting', 'arrived', 'lost'] },
    link: KIND,
    points: {
      list: { type: 'vec3', min: MIN_COORDINATE, max: MAX_COORDINATE },
      minLength: 1,
      maxLength: MAX_POINTS,
    },
    links: { list: KIND, maxLength: MAX_POINTS },
    internal: {
      fields: {
        phase: { oneOf: PHASES },
        stalled: RATE,
        nearest: RATE,
        groundY: 'f64',
        character: {
          constant: {
            fields: {
              size: { type: 'vec3', min: MIN_SIZE, max: MAX_SIZE },
              gravity: RATE,
              jumpSpeed: RATE,
              maxSpeed: RATE,
              acceleration: RATE,
              friction: RATE,
              stepHeight: RATE,
              maxSlope: { type: 'f64', min: 0, max: 1.5707963267948966 },
              airControl: RATE,
              maxFallSpeed: RATE,
            },
          },
        },
      },
    },
  },
  check({ status, next, link, points, links, internal: { phase } }) {
    if (links.length !== points.length - 1) return 'there must be a link or null for each leg';
    const isPlaced = status === 'arrived' ? next === points.length : next < points.length;
    if (!isPlaced || (next === 0 && points.length > 1)) return 'next does not fit the route';
    const isOnLink = phase === 'start' || phase === 'air';
    const fits = isOnLink ? link !== null && link === links[next - 1] : link === null;
    return !(fits && (isOnLink || status !== 'waiting')) && 'the link does not fit the route';
  },
});

/** The follower as bytes: a view of `out` when it fits. */
export function saveRouteFollower(
  follower: RouteFollower,
  out?: Uint8Array,
): Uint8Array<ArrayBuffer> {
  return routeFollowerFormat.save(stateOf('saveRouteFollower', follower), out);
}

/** Reads a saved follower, in place when given `into`. Bad bytes throw a `FormatError`. */
export function loadRouteFollower(bytes: Uint8Array, into?: RouteFollower): RouteFollower {
  if (into !== undefined) stateOf('loadRouteFollower', into);
  return routeFollowerFormat.load(bytes, into);
}
