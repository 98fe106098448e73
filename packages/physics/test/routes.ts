// Routes that Recast finds on a level, and a character that walks them.
import { createBody, createTuning, stepCharacter } from '@hillock/physics';
import { init, NavMeshQuery, setRandomSeed } from 'recast-navigation';
import { generateSoloNavMesh } from 'recast-navigation/generators';
import { DT } from './stage';

export const SIZE = [0.6, 1.8, 0.6];
const tuning = createTuning({ acceleration: 60, friction: 60 });

/** Lists of corners. `radius` leaves room for the corners of the body's box. */
export async function findRoutes(
  geometry,
  count,
  { radius = 0.45, cell = 0.15, climb = 0.4 } = {},
) {
  await init();
  const { navMesh } = generateSoloNavMesh(geometry.positions, geometry.indices, {
    cs: cell,
    ch: 0.1,
    walkableRadius: Math.ceil(radius / cell - 1e-9),
    walkableHeight: 18,
    walkableClimb: Math.round(climb / 0.1),
    walkableSlopeAngle: 45,
  });
  const query = new NavMeshQuery(navMesh, { maxNodes: 8192 });
  setRandomSeed(1);
  const routes = [];
  while (routes.length < count) {
    const [from, to] = [0, 1].map(() => query.findRandomPoint().randomPoint);
    const path = query.computePath(from, to).path.map(({ x, y, z }) => [x, y, z]);
    const arrives =
      path.length > 1 && Math.hypot(...path.at(-1).map((part, i) => part - to['xyz'[i]])) < 0.1;
    if (arrives && Math.hypot(to.x - from.x, to.z - from.z) > 3) routes.push(path);
  }
  query.destroy();
  navMesh.destroy();
  return routes;
}

/** Steers from corner to corner, with no jumps. Returns the body, and whether it arrived. */
export function walkRoute(level, [start, ...corners], each) {
  const body = createBody({ position: start.with(1, start[1] + 0.3), size: SIZE });
  for (const [x, , z] of corners) {
    const away = () => Math.hypot(x - body.position[0], z - body.position[2]);
    for (let steps = away() * 24 + 60; away() > 0.1; steps--) {
      if (steps < 0) return { body, arrived: false };
      const input = {
        moveX: (x - body.position[0]) / away(),
        moveZ: (z - body.position[2]) / away(),
      };
      stepCharacter(level, body, input, DT, tuning);
      each?.(body);
    }
  }
  return { body, arrived: Math.abs(body.position[1] - corners.at(-1)[1]) < 1 };
}
