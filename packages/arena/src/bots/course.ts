// From where a bot wants to be to how it gets there: straight on, or along a route.
import { nextFloat, nextInt, type Random, type Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import {
  canWalkStraight,
  createRouteFollower,
  findNearestPoint,
  findRoute,
  type NavMesh,
} from '@hillock/navigation';
import { vec3 } from 'gl-matrix';
import type { ArenaInput } from '../input';
import { canMakeJumps } from '../map/jumps';
import { findGround } from '../map/routes';
import { MAX_EXTENT } from '../setup/limits';
import type { ArenaState, PlayerState } from '../state';
import { groundDistance } from '../vectors';
import type { Intent, Plan } from './brain';
import { isNearDrop } from './edges';
import { isOnMovingLift } from './lift';
import { routesOf } from './routes';

/** The points of the routes that are nearest to a bot and to its goal. */
interface Leg {
  readonly routes: NavMesh;
  readonly start: Vec3;
  readonly end: Vec3;
}

/** Metres from its ground within which a bot goes straight to a goal, if the way is clear. */
const NEAR = 6;
/** Metres within which the routes are looked for, round a bot or a goal that is off them. */
const SEARCH = 8;
/** Metres. A bot that is farther than this to one side of the routes must first get back. */
const ASIDE = 1.2;
/** The width of the square in which a blocked bot looks for a place, and how many it tries. */
const SIDESTEP_WIDTH = 8;
const SIDESTEP_TRIES = 4;
/** The most ticks that it adds to the wait for its next thought. */
const SIDESTEP_TICKS = 30;
/** The points of a route that a bot keeps, so that a save does not grow with the map. */
const MAX_TRIP_POINTS = 12;

const ANY_WAY = { partial: true };
const NO_JUMPS = { partial: true, links: ['drop', 'lift'] };

export function setCourse(
  arena: ArenaState,
  player: PlayerState,
  plan: Plan,
  input: ArenaInput,
): void {
  const { brain, id } = player.internal;
  const { position, velocity, grounded } = player.body;
  const isBusy = arena.match?.action?.player === id;
  if (isBusy || isMakingProgress(player, plan)) brain.stalled = 0;
  const follower = brain.trip?.follower;
  const isOnLink = follower?.link && follower.status !== 'lost';
  if (isBusy || isOnLink || !grounded || velocity[1] < 0) return;

  if (isOnMovingLift(arena, position)) halt(player);
  else if (isBlocked(player)) stepAside(arena, player, input);
  else headForGoal(arena, player, plan);
}

/** Makes a bot stay where it is. */
export function halt(player: PlayerState): void {
  setWaypoint(player, player.body.position, 'stand');
}

/** Whether a bot is at its goal, waiting for a lift, or well along a route. */
function isMakingProgress({ body, internal }: PlayerState, { goal, spread }: Plan): boolean {
  const follower = internal.brain.trip?.follower;
  if (!follower) return vec3.distance(body.position, goal) < 2 + spread;
  if (follower.status === 'waiting' || follower.status === 'arrived') return true;
  const isMoving = vec3.length(body.velocity) > internal.tuning.maxSpeed * 0.2;
  return isMoving && vec3.distance(body.position, follower.points[0]) > 3;
}

/** Whether a body or a corner has stopped a bot short. */
function isBlocked({ body, internal: { brain, tuning } }: PlayerState): boolean {
  if (brain.trip) {
    const { status, points } = brain.trip.follower;
    return status === 'lost' && vec3.distance(body.position, points[0]) < ASIDE;
  }
  const isSlow = vec3.length(body.velocity) < tuning.maxSpeed * 0.1;
  return isSlow && groundDistance(body.position, brain.waypoint) > ASIDE;
}

/** For an uneven time, so that of two who block each other one gets going first. */
function stepAside(arena: ArenaState, player: PlayerState, input: ArenaInput): void {
  const { random } = arena.internal;
  const { position } = player.body;
  setWaypoint(player, findSidestep(random, routesOf(arena, player), position), 'stand');
  player.internal.brain.wait += nextInt(random, SIDESTEP_TICKS);
  input.jump = nextInt(random, 2) === 0 && !isNearDrop(arena, position);
}

function findSidestep(random: Random, routes: NavMesh | null, position: Vec3): Vec3 {
  for (let tries = 0; tries < SIDESTEP_TRIES; tries++) {
    const point = scatter(random, position, SIDESTEP_WIDTH);
    if (!routes) return point;
    const ground = findNearestPoint(routes, point);
    if (ground && canWalkStraight(routes, position, ground)) return ground;
  }
  return position;
}

function headForGoal(arena: ArenaState, player: PlayerState, plan: Plan): void {
  const { position } = player.body;
  const routes = routesOf(arena, player);
  const start = routes && findGround(routes, position, SEARCH);
  if (!routes || !start || groundDistance(position, start) > ASIDE) {
    setWaypoint(player, start && !isAtGoal(position, plan) ? start : plan.goal, 'climb');
    return;
  }
  const end = findGround(routes, plan.goal, SEARCH);
  const leg = { routes, start, end: end ?? plan.goal };
  // A route takes more care over the lips of a mesh. Among boxes, it only gets round things.
  const mayGoStraight =
    groundDistance(start, leg.end) < NEAR + plan.spread / 2 ||
    (arena.map.routes === null && player.internal.brain.trip === null);
  if (end && mayGoStraight && canWalkStraight(routes, start, end)) {
    setWaypoint(player, choosePlace(arena.internal.random, plan, leg), plan.intent);
  } else travel(arena, player, plan.intent, leg);
}

function isAtGoal(position: Vec3, { goal, spread }: Plan): boolean {
  return groundDistance(position, goal) < spread && Math.abs(position[1] - goal[1]) < 1.5;
}

/** A place about the goal, well in from any edge, that a straight walk leads to. */
function choosePlace(random: Random, plan: Plan, { routes, start, end }: Leg): Vec3 {
  const { goal, intent, spread } = plan;
  // A hill may hang over a pit, or stand on something too narrow to have routes.
  const gap = groundDistance(end, goal);
  if (intent === 'climb' && gap > 0.1 && gap < spread + 1) return goal;
  const outer = spread > 0 && findNearestPoint(routes, scatter(random, end, spread * 1.25));
  const inner = outer && vec3.lerp(outer, end, outer, 0.8);
  const place = inner && canWalkStraight(routes, start, inner) ? inner : end;
  return [place[0], intent === 'climb' ? goal[1] : place[1], place[2]];
}

/** Keeps to the route that it has, as long as that serves. */
function travel(arena: ArenaState, player: PlayerState, intent: Intent, leg: Leg): void {
  const { routes, start, end } = leg;
  const { brain, tuning } = player.internal;
  const { trip } = brain;
  const isTripGood =
    trip?.follower.status === 'moving' &&
    trip.follower.next < MAX_TRIP_POINTS - 2 &&
    trip.maxSpeed === tuning.maxSpeed &&
    vec3.distance(brain.waypoint, end) < 1;
  brain.intent = intent;
  if (isTripGood) return;

  const shortest = findRoute(routes, start, end, ANY_WAY);
  const isTooHard = shortest.ok && !canMakeJumps(tuning, arena.map.jump, shortest);
  const route = isTooHard ? findRoute(routes, start, end, NO_JUMPS) : shortest;
  if (!route.ok) {
    halt(player);
    return;
  }
  const points = route.points.slice(0, MAX_TRIP_POINTS);
  const links = route.links.slice(0, points.length - 1);
  const follower = createRouteFollower({ points, links }, { tuning });
  setWaypoint(player, end, intent);
  brain.trip = { follower, maxSpeed: tuning.maxSpeed };
}

/** Ends any trip, so that the bot goes straight to `point`. */
function setWaypoint({ internal: { brain } }: PlayerState, point: Vec3, intent: Intent): void {
  for (let axis = 0; axis < 3; axis++) {
    brain.waypoint[axis] = clamp(point[axis], -MAX_EXTENT, MAX_EXTENT);
  }
  brain.intent = intent;
  brain.trip = null;
}

/** A random point of the level square of this `width` about a centre. */
function scatter(random: Random, [x, y, z]: Vec3, width: number): Vec3 {
  return [x + (nextFloat(random) - 0.5) * width, y, z + (nextFloat(random) - 0.5) * width];
}
