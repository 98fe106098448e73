// Routes run close to a drop, and know nothing of other bodies.
import type { Vec3 } from '@hillock/core';
import { findNearestPoint, type NavMesh, type RouteFollower } from '@hillock/navigation';
import { type Body, raycast } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import type { ArenaState, PlayerState } from '../state';
import { levelDistance, vector } from '../vectors';

/** Metres between the middles of two who may be touching. */
const JOSTLING = 1.5;
/** Seconds. */
const LOOK_AHEAD = 0.2;
/** Metres within which a drop makes it unwise to hop onto someone. */
const HOP_ROOM = 3;
/** Metres from a jump at which a bot waits its turn, and the ticks for which the least patient does. */
const QUEUE = 2.2;
const PATIENCE = 60;

/** Someone who may be touching the player. */
export function findJostler(
  { internal: { bodies } }: ArenaState,
  { body }: PlayerState,
): Body | null {
  for (let i = 0; i < bodies.length; i++) {
    const other = bodies[i];
    if (other && other !== body && vec3.distance(other.position, body.position) < JOSTLING)
      return other;
  }
  return null;
}

/** If `body` is heading for a drop, turns the stick the other way and returns true. */
export function keepFromEdge(arena: ArenaState, body: Body, routes: NavMesh, stick: Vec3): boolean {
  const { origin, place } = arena.internal;
  const ahead = vec3.scaleAndAdd(origin, body.position, body.velocity, LOOK_AHEAD);
  ahead[1] = body.position[1];
  if (!findNearestPoint(routes, ahead, place) || levelDistance(ahead, place) < 0.1) return false;
  const outwards = vec3.normalize(vector(), [ahead[0] - place[0], 0, ahead[2] - place[2]]);
  // Routes also end at walls, which are no danger.
  if (!isDropAt(arena, place, outwards[0], outwards[2])) return false;
  vec3.negate(stick, outwards);
  return true;
}

/**
 * Whether a bot that has come to a jump should wait. One who lands on another's head is carried off
 * by that one's next jump. Nobody waits long for someone who merely stands there.
 */
export function shouldGiveWay(
  { internal: { bodies, place } }: ArenaState,
  { body, internal }: PlayerState,
  { points, links, next, link }: RouteFollower,
): boolean {
  const leg = links[next - 1] ? next - 1 : next;
  if (link !== null || !links[leg] || vec3.distance(body.position, points[leg]) > QUEUE)
    return false;
  const isPatient = internal.brain.stalled < PATIENCE + ((internal.index % 4) * PATIENCE) / 2;
  return bodies.some((other) => {
    if (!other || other === body) return false;
    const isOnTop =
      other.position[1] > body.position[1] + 0.9 &&
      vec3.distance(other.position, body.position) < JOSTLING;
    const isInFlight =
      !other.grounded &&
      levelDistance(other.position, vec3.lerp(place, points[leg], points[leg + 1], 0.5)) < QUEUE;
    const isAtLanding = vec3.distance(other.position, points[leg + 1]) < QUEUE;
    return isOnTop || (isPatient && (isInFlight || isAtLanding));
  });
}

export function isNearDrop(arena: ArenaState, position: Vec3): boolean {
  return [-1, 0, 1].some((x) =>
    [-1, 0, 1].some((z) => isDropAt(arena, position, (x * HOP_ROOM) / 2, (z * HOP_ROOM) / 2)),
  );
}

/** A ray from head height to the floor, `x` and `z` away, meets nothing even well beyond that. */
function isDropAt({ internal }: ArenaState, from: Vec3, x: number, z: number): boolean {
  const ray: Vec3 = [x, -0.9, z];
  const eye: Vec3 = [from[0], from[1] + 0.9, from[2]];
  return !raycast(internal.stage.level, eye, ray, 2 * vec3.length(ray), null, internal.hit);
}
