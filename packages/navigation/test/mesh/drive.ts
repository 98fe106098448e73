// Follows routes with the real controller.
import {
  createRandom,
  createRouteFollower,
  findRandomPoint,
  findRoute,
  steerAlongRoute,
} from '@hillock/navigation';
import { createBody, createTuning, stepCharacter } from '@hillock/physics';

/** Puts a body at the start of `route`, and steps it until its follower stops. */
export function follow(level, route, { size, tuning = createTuning(), dt = 1 / 60, onStep } = {}) {
  const body = createBody({ position: route.points[0], size });
  const follower = createRouteFollower(route, { size, tuning });
  const limit = 5 + 3 * route.points.length + (3 * route.length) / tuning.maxSpeed;
  let time = 0;
  for (; follower.status === 'moving' && time < limit; time += dt) {
    const input = steerAlongRoute(follower, body, dt);
    stepCharacter(level, body, input, dt, tuning);
    onStep?.(follower, body, input, time);
  }
  const goal = route.points.at(-1);
  const [x, y, z] = body.position.map((part, axis) => part - goal[axis]);
  const isThere = follower.status === 'arrived' && Math.hypot(x, z) < 0.6 && Math.abs(y) < 1.2;
  return { isThere, follower, body, time, route };
}

/** Each way of each link, as a route. */
export function routesOfLinks(navMesh) {
  return navMesh.links.flatMap(({ kind, from, to, twoWay, cost }) => {
    const ways = twoWay
      ? [
          [from, to],
          [to, from],
        ]
      : [[from, to]];
    return ways.map((points) => ({ points, links: [kind], length: cost }));
  });
}

/** Routes between random points. Pairs with no way between them are skipped. */
export function randomRoutes(navMesh, count, seed = 1) {
  const random = createRandom(seed);
  const routes = [];
  for (let tries = 0; routes.length < count && tries < count * 50; tries++) {
    const route = findRoute(
      navMesh,
      findRandomPoint(navMesh, random),
      findRandomPoint(navMesh, random),
    );
    if (route.ok) routes.push(route);
  }
  return routes;
}

/** A line for each route that the controller does not get to the end of. */
export function listFailures(level, routes, options) {
  const show = (point) => `[${point?.map((part) => part.toFixed(2))}]`;
  return routes.flatMap((route, index) => {
    const { isThere, follower, body } = follow(level, route, options);
    const { status, points, links, next } = follower;
    const leg = `${links[next - 1] ?? 'walk'} ${show(points[next - 1])} to ${show(points[next])}`;
    return isThere ? [] : `${index}: ${status} at ${show(body.position)} on the ${leg}`;
  });
}
