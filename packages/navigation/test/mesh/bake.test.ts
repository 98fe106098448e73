import { extractRegion, findNearestPoint, findRoute, saveNavMesh } from '@hillock/navigation';
import { bakeNavMesh } from '@hillock/navigation/bake';
import { createLevel, createMesh, getLevelGeometry, raycast } from '@hillock/physics';
import { LEVEL_FILES, readLevelGeometry } from '@hillock/test-kit/levels';
import { describeWithData } from '@hillock/test-kit/requirements';
import { expect, test } from 'vitest';
import { listFailures, randomRoutes, routesOfLinks } from './drive';
import { randomHills, span } from './levels';

const SCALE = Number(process.env.HILLOCK_FUZZ ?? 1);

function square(side, [x, y, z] = [0, 0, 0]) {
  return {
    positions: [x, y, z, x, y, z + side, x + side, y, z + side, x + side, y, z],
    indices: [0, 1, 2, 0, 2, 3],
  };
}

const levelOf = (geometry) => createLevel({ scenery: [{ mesh: createMesh(geometry) }] });

describeWithData('levels', "other people's levels", () => {
  test.each(LEVEL_FILES)('the controller follows links, and random routes, on %s', async (file) => {
    const geometry = await readLevelGeometry(file);
    const mesh = await bakeNavMesh(geometry, SCALE > 1 ? {} : { cellSize: 0.25 });
    const links = routesOfLinks(mesh).filter((_, i) => SCALE > 1 || i % 8 === 0);
    const routes = [...links, ...randomRoutes(mesh, 3 * SCALE)];
    expect(mesh.links.length).toBeGreaterThan(0);
    expect(listFailures(levelOf(geometry), routes)).toEqual([]);
  });

  test("the top of the dungeon's ceiling is left out", async () => {
    const geometry = await readLevelGeometry('dungeon.obj');
    const mesh = await bakeNavMesh(geometry, { cellSize: 0.25 });
    const hall = [19.5, 10, -55];
    const [x, y, z] = findNearestPoint(extractRegion(mesh), hall, undefined, 9);
    const roof = raycast(levelOf(geometry), [x, 50, z], [0, -1, 0], 50).point;
    expect(roof[1] - y).toBeGreaterThan(3);
    expect(findNearestPoint(mesh, roof)).toBe(null);
  });
});

test('routes over hills are followed, and their points lie on the ground', async () => {
  const geometry = randomHills(1, { side: 24 });
  const level = levelOf(geometry);
  const routes = randomRoutes(await bakeNavMesh(geometry), 10 * SCALE);
  expect(listFailures(level, routes)).toEqual([]);
  for (const [x, y, z] of routes.flatMap(({ points }) => points)) {
    expect(Math.abs(raycast(level, [x, 50, z], [0, -1, 0], 100).point[1] - y)).toBeLessThan(0.3);
  }
});

test('tiles leave no seam, far from the origin and with either winding', async () => {
  const ground = square(200, [4000, 300, -4000]);
  for (const indices of [ground.indices, ground.indices.toReversed()]) {
    const mesh = await bakeNavMesh({ ...ground, indices }, { cellSize: 0.5, jumps: false });
    const { points } = findRoute(mesh, [4003, 300, -3990], [4190, 300, -3805]);
    expect(points).toHaveLength(2);
    expect(points[0][1]).toBeCloseTo(300, 1);
  }
});

test('a level that is too large is refused at once, with a cellSize that would do', async () => {
  const error = await bakeNavMesh(square(9000)).catch((thrown) => thrown);
  // It names the size that it tried, and then the one to use.
  const cellSize = Number(error.message.match(/[\d.]*\d/g)[1]);
  const signal = AbortSignal.abort('enough');
  await expect(bakeNavMesh(square(9000), { cellSize, signal })).rejects.toBe('enough');
});

test('progress runs from 0 to 1, and bakes at the same time do not disturb each other', async () => {
  const scenery = [span([0, -1, 0], [9, 0, 9]), span([3, 0, 3], [6, 1, 6])];
  const geometry = getLevelGeometry(createLevel({ scenery }));
  const told = [];
  const [first, second] = await Promise.all([
    bakeNavMesh(geometry, { onProgress: (done) => told.push(done) }),
    bakeNavMesh(geometry),
  ]);
  expect([told[0], told.at(-1)]).toEqual([0, 1]);
  expect(told).toEqual(told.toSorted((a, b) => a - b));
  expect(saveNavMesh(first)).toEqual(saveNavMesh(second));
});

test.each([
  [{ positions: [0, 0, 0, 1, 0, Infinity, 0, 0, 1] }, 'geometry.positions[5]'],
  [{ ...square(4), indices: [0, 1, 4] }, 'geometry.indices[2]'],
  [{ ...square(4), platforms: [1] }, 'geometry.platforms.length'],
  [{ positions: [] }, '0 × 0 × 0'],
])('bad geometry is refused by its place (%#)', async (geometry, place) => {
  await expect(bakeNavMesh(geometry)).rejects.toThrow(place);
});
