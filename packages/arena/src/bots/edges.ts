// Routes run close to a drop, and know nothing of other bodies.
import type { Vec3 } from '@hillock/core';
import { findNearestPoint, type NavMesh, type RouteFollower } from '@hillock/navigation';
import { type Body, raycast } from '@hillock/physics';
import { vec3 } from 'gl-matrix';
import type { ArenaState, PlayerState } from '../state';
import { above, groundDistance } from '../vectors';
import { routesOf } from './routes';

/** Metres between the middles of two who may be touching. */
const JOSTLING = 1.5;
/** Seconds. */
const LOOK_AHEAD = 0.2;
/** Metres within which a drop makes it unwise to hop onto someone. */
const HOP_ROOM = 3;
/** Metres from a jump at which a bot waits its turn, and the ticks for which the least patient does. */
const QUEUE = 2.2;
const PATIENCE = 60;
/** Metres above a body's feet: just short of its top. */
const HEAD_HEIGHT = 0.9;

/** Someone who may be touching the player. */
export function findJostler(arena: ArenaState, { body }: PlayerState): Body | null {
  for (const other of arena.internal.bodies) {
    if (other && other !== body && isJostling(body, other)) return other;
  }
  return null;
}

/** The stick that takes a jostled bot away from a drop, or `null` if it is in no such danger. */
export function backFromEdge(arena: ArenaState, player: PlayerState): Vec3 | null {
  const routes = routesOf(arena, player);
  const other = findJostler(arena, player);
  if (!routes || !other) return null;
  // Two who lean on each other drift on together, so it takes both to stop at an edge.
  const own = findWayBack(arena, routes, player.body);
  return own ?? (other.grounded ? findWayBack(arena, routes, other) : null);
}

/**
 * Whether a bot that has come to a jump should wait. One who lands on another's head is carried off
 * by that one's next jump. Nobody waits long for someone who merely stands there.
 */
export function shouldGiveWay(
  arena: ArenaState,
  { body, internal }: PlayerState,
  { points, links, next, link }: RouteFollower,
): boolean {
  const leg = links[next - 1] ? next - 1 : next;
  if (link !== null || !links[leg]) return false;
  const [takeOff, landing] = [points[leg], points[leg + 1]];
  if (vec3.distance(body.position, takeOff) > QUEUE) return false;
  const midway = vec3.lerp([0, 0, 0], takeOff, landing, 0.5);
  const isPatient = internal.brain.stalled < PATIENCE + ((internal.index % 4) * PATIENCE) / 2;
  return arena.internal.bodies.some((other) => {
    if (!other || other === body) return false;
    const isOnTop = other.position[1] > body.position[1] + HEAD_HEIGHT && isJostling(body, other);
    const isInFlight = !other.grounded && groundDistance(other.position, midway) < QUEUE;
    const isAtLanding = vec3.distance(other.position, landing) < QUEUE;
    return isOnTop || (isPatient && (isInFlight || isAtLanding));
  });
}

export function isNearDrop(arena: ArenaState, position: Vec3): boolean {
  const offsets = [-HOP_ROOM / 2, 0, HOP_ROOM / 2];
  return offsets.some((x) => offsets.some((z) => isDropAt(arena, position, x, z)));
}

function isJostling(a: Body, b: Body): boolean {
  return vec3.distance(a.position, b.position) < JOSTLING;
}

/** The way back onto the routes, if a body is about to leave them over a drop. */
function findWayBack(arena: ArenaState, routes: NavMesh, body: Body): Vec3 | null {
  const ahead = vec3.scaleAndAdd([0, 0, 0], body.position, body.velocity, LOOK_AHEAD);
  ahead[1] = body.position[1];
  const edge = findNearestPoint(routes, ahead);
  if (!edge || groundDistance(ahead, edge) < 0.1) return null;
  const back: Vec3 = [edge[0] - ahead[0], 0, edge[2] - ahead[2]];
  vec3.normalize(back, back);
  // Routes also end at walls, which are no danger.
  return isDropAt(arena, edge, -back[0], -back[2]) ? back : null;
}

/** A ray from head height to the floor, `x` and `z` away, meets nothing even well beyond that. */
function isDropAt({ internal }: ArenaState, from: Vec3, x: number, z: number): boolean {
  const ray: Vec3 = [x, -HEAD_HEIGHT, z];
  return !raycast(internal.stage.level, above(from, HEAD_HEIGHT), ray, 2 * vec3.length(ray));
}
