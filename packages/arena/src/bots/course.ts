// From where a bot wants to be to how it gets there: straight on, or along a route.
import { nextFloat, nextInt, type Vec3 } from '@hillock/core';
import { clamp } from '@hillock/core/internal';
import {
  canWalkStraight,
  createRouteFollower,
  findNearestPoint,
  findRoute,
  loadNavMesh,
  type NavMesh,
  saveNavMesh,
} from '@hillock/navigation';
import { vec3 } from 'gl-matrix';
import type { ArenaInput } from '../input';
import { canMakeJumps } from '../map/jumps';
import { findRoutes } from '../map/routes';
import { MAX_EXTENT } from '../setup/limits';
import { type Arena, type ArenaState, type PlayerState, playerOf } from '../state';
import { levelDistance, vector } from '../vectors';
import type { Brain, Plan } from './brain';
import { isNearDrop } from './edges';
import { isOnMovingLift } from './lift';

/** Metres from its ground within which a bot goes straight to a goal, if the way is clear. */
const NEAR = 6;
/** Metres within which the routes are looked for, round a bot or a goal that is off them. */
const SEARCH = 8;
/** Metres. A bot that is farther than this to one side of the routes must first get back. */
const ASIDE = 1.2;
/** The points of a route that a bot keeps, so that a save does not grow with the map. */
const MAX_TRIP_POINTS = 12;

const ANY_WAY = { partial: true };
const NO_JUMPS = { partial: true, links: ['drop', 'lift'] };

/** A copy of the navigation mesh that a seat's bot walks, to draw. `null` if it has nowhere to stand. */
export function getArenaRoutes(arena: Arena, player = 0): NavMesh | null {
  const routes = routesOf(arena as ArenaState, playerOf('getArenaRoutes', arena, player));
  return routes && loadNavMesh(saveNavMesh(routes));
}

export function routesOf({ map, hill }: ArenaState, { internal }: PlayerState): NavMesh | null {
  if (internal.routes === undefined) {
    const isHillStill = hill?.rules.moveEvery === Infinity && map.hills.length === 0;
    internal.routes = findRoutes(map, internal.rules.tuning, isHillStill);
  }
  return internal.routes;
}

/** Makes a bot stay where it is. */
export function halt(player: PlayerState): void {
  headFor(player, player.body.position);
  player.internal.brain.intent = 'stand';
}

export function setCourse(
  arena: ArenaState,
  player: PlayerState,
  plan: Plan,
  input: ArenaInput,
): void {
  const { brain } = player.internal;
  const { position, velocity, grounded } = player.body;
  const follower = brain.trip?.follower;
  const isBusy = arena.match?.action?.player === player.internal.id;
  if (isBusy || isGettingOn(player, plan)) brain.stalled = 0;
  const isFalling = !grounded || velocity[1] < 0;
  if (isBusy || isFalling || (follower?.link && follower.status !== 'lost')) return;
  const routes = routesOf(arena, player);
  const start = routes && findNearestPoint(routes, position, vector(), SEARCH);
  const end = routes && findNearestPoint(routes, plan.goal, vector(), SEARCH);

  if (isOnMovingLift(arena, position)) halt(player);
  else if (isHeldUp(player)) stepAside(arena, player, routes, input);
  else if (!routes || !start) goStraight(player, plan.goal, 'climb');
  else if (levelDistance(position, start) > ASIDE) {
    goStraight(player, isAtGoal(position, plan) ? plan.goal : start, 'climb');
  } else if (
    end &&
    mayGoStraight(arena, brain, plan, levelDistance(start, end)) &&
    canWalkStraight(routes, start, end)
  ) {
    moveAbout(arena, player, plan, routes, start, end);
  } else travel(arena, player, plan, routes, start, end ?? plan.goal);
}

/** A route takes more care over the lips of a mesh. Among boxes, it is only for getting round things. */
function mayGoStraight(
  { map }: ArenaState,
  { trip }: Brain,
  { spread }: Plan,
  distance: number,
): boolean {
  return distance < NEAR + spread / 2 || (map.routes === null && trip === null);
}

function isAtGoal(position: Vec3, { goal, spread }: Plan): boolean {
  return levelDistance(position, goal) < spread && Math.abs(position[1] - goal[1]) < 1.5;
}

/** Whether a bot is at its goal, waiting for a lift, or well along a route. */
function isGettingOn(
  { body: { position, velocity }, internal }: PlayerState,
  { goal, spread }: Plan,
): boolean {
  const follower = internal.brain.trip?.follower;
  if (!follower) return vec3.distance(position, goal) < 2 + spread;
  if (follower.status === 'waiting' || follower.status === 'arrived') return true;
  const isMoving = vec3.length(velocity) > internal.tuning.maxSpeed * 0.2;
  return isMoving && vec3.distance(position, follower.points[0]) > 3;
}

/** Whether a body or a corner has stopped a bot short. */
function isHeldUp({
  body: { position, velocity },
  internal: { brain, tuning },
}: PlayerState): boolean {
  const follower = brain.trip?.follower;
  if (follower)
    return follower.status === 'lost' && vec3.distance(position, follower.points[0]) < ASIDE;
  return (
    vec3.length(velocity) < tuning.maxSpeed * 0.1 && levelDistance(position, brain.waypoint) > ASIDE
  );
}

/** For an uneven time, so that of two who block each other one gets going first. */
function stepAside(
  arena: ArenaState,
  player: PlayerState,
  routes: NavMesh | null,
  input: ArenaInput,
): void {
  const { random, place } = arena.internal;
  const { position } = player.body;
  halt(player);
  for (let tries = 0; tries < 4; tries++) {
    scatter(arena, place, position, 8);
    if (
      routes &&
      !(findNearestPoint(routes, place, place) && canWalkStraight(routes, position, place))
    )
      continue;
    headFor(player, place);
    break;
  }
  player.internal.brain.wait += nextInt(random, 30);
  input.jump = nextInt(random, 2) === 0 && !isNearDrop(arena, position);
}

/** Picks a place about the goal, well in from any edge, that a straight walk leads to. */
function moveAbout(
  arena: ArenaState,
  player: PlayerState,
  plan: Plan,
  routes: NavMesh,
  start: Vec3,
  end: Vec3,
): void {
  const { place } = arena.internal;
  // A hill may hang over a pit, or stand on something too narrow to have routes.
  const isOffRoutes = levelDistance(end, plan.goal) > 0.1;
  if (isOffRoutes && plan.intent === 'climb' && levelDistance(end, plan.goal) < plan.spread + 1) {
    goStraight(player, plan.goal, 'climb');
    return;
  }
  const isOnRoutes =
    plan.spread > 0 &&
    findNearestPoint(routes, scatter(arena, place, end, plan.spread * 1.25), place);
  vec3.lerp(place, end, place, isOnRoutes ? 0.8 : 0);
  if (isOnRoutes && !canWalkStraight(routes, start, place)) vec3.copy(place, end);
  if (plan.intent === 'climb') place[1] = plan.goal[1];
  goStraight(player, place, plan.intent);
}

/** Keeps to the route that it has, as long as that serves. */
function travel(
  arena: ArenaState,
  player: PlayerState,
  plan: Plan,
  routes: NavMesh,
  start: Vec3,
  end: Vec3,
): void {
  const { brain, tuning } = player.internal;
  const { trip } = brain;
  const isGood =
    trip?.follower.status === 'moving' &&
    trip.follower.next < MAX_TRIP_POINTS - 2 &&
    trip.maxSpeed === tuning.maxSpeed &&
    vec3.distance(brain.waypoint, end) < 1;
  brain.intent = plan.intent;
  if (isGood) return;

  let route = findRoute(routes, start, end, ANY_WAY);
  if (route.ok && !canMakeJumps(tuning, arena.map.jump, route))
    route = findRoute(routes, start, end, NO_JUMPS);
  if (!route.ok) {
    halt(player);
    return;
  }
  const points = route.points.slice(0, MAX_TRIP_POINTS);
  const follower = createRouteFollower(
    { points, links: route.links.slice(0, points.length - 1) },
    { tuning },
  );
  headFor(player, end);
  brain.trip = { follower, maxSpeed: tuning.maxSpeed };
}

function goStraight(player: PlayerState, point: Vec3, intent: Plan['intent']): void {
  headFor(player, point);
  player.internal.brain.intent = intent;
}

function headFor({ internal: { brain } }: PlayerState, point: Vec3): void {
  for (let axis = 0; axis < 3; axis++)
    brain.waypoint[axis] = clamp(point[axis], -MAX_EXTENT, MAX_EXTENT);
  brain.trip = null;
}

/** Writes a random point of the square of this `width` about `center`. */
function scatter(
  { internal: { random } }: ArenaState,
  out: Vec3,
  center: Vec3,
  width: number,
): Vec3 {
  out[0] = center[0] + (nextFloat(random) - 0.5) * width;
  out[1] = center[1];
  out[2] = center[2] + (nextFloat(random) - 0.5) * width;
  return out;
}
