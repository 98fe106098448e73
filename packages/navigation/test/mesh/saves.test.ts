import { nextInt } from '@hillock/core';
import {
  createNavMeshFromBoxes,
  createRouteFollower,
  findRandomPoint,
  findRoute,
  finishLink,
  loadNavMesh,
  loadRouteFollower,
  saveNavMesh,
  saveRouteFollower,
  setOpen,
  steerAlongRoute,
} from '@hillock/navigation';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { expect, test } from 'vitest';
import { span, turnedBy } from './levels';

const fixtures = new URL('../fixtures/', import.meta.url);

function createYard(seed) {
  const boxes = [span([0, -1, 0], [6, 0, 4 + seed]), span([8, -1, 0], [10, 1, 2])];
  const areas = [0, 1, 2, 3].map((x) => ({
    name: `${x}`,
    center: [x * 2, 0, 2],
    size: [0.5, 1, 9],
    cost: 1 + (x % 2),
  }));
  const links = [{ name: 'lift', kind: 'lift', from: [1, 0, 1], to: [9, 1, 1], twoWay: true }];
  return createNavMeshFromBoxes(boxes, { areas, links });
}

describeSaveContract({
  name: 'nav-mesh',
  tag: 'NAVM',
  create: createYard,
  step(mesh, random) {
    const named = [...mesh.areas, ...mesh.links].filter(({ name }) => name !== null);
    setOpen(mesh, named[nextInt(random, named.length)].name, nextInt(random, 3) > 0);
    const [start, goal] = [findRandomPoint(mesh, random), findRandomPoint(mesh, random)];
    if (start) findRoute(mesh, start, goal, { partial: true });
  },
  save: saveNavMesh,
  load: loadNavMesh,
  held: (mesh) => [mesh.links[0], mesh.areas[0]],
  fixtures,
  steps: 30,
  fuzzRuns: 150,
});

describeSaveContract({
  name: 'route-follower',
  tag: 'RFOL',
  create(seed) {
    const points = Array.from({ length: 80 + seed }, (_, i) => [i, 0, i % 2]);
    const links = points
      .slice(1)
      .map((_, i) => [null, 'jump', null, 'lift', 'drop', 'ladder'][i % 6]);
    return createRouteFollower({ points, links }, { tuning: { maxSpeed: 4 + seed } });
  },
  step(follower, random) {
    if (follower.status === 'waiting') return finishLink(follower);
    const { points, next } = follower;
    const position = points[Math.min(Math.max(next - nextInt(random, 2), 0), points.length - 1)];
    steerAlongRoute(
      follower,
      { position, velocity: [0, 0, 0], grounded: nextInt(random, 3) > 0 },
      1 / 60,
    );
  },
  save: saveRouteFollower,
  load: loadRouteFollower,
  fixtures,
  steps: 60,
});

test('a loaded mesh, or one sent from a worker, gives the very same routes', () => {
  const mesh = createYard(1);
  setOpen(mesh, 'lift', false);
  const route = findRoute(mesh, [1, 0, 4], [9, 1, 1]);
  expect(route.links).toContain('jump');
  for (const copy of [loadNavMesh(saveNavMesh(mesh)), structuredClone(mesh)]) {
    expect(findRoute(copy, [1, 0, 4], [9, 1, 1])).toEqual(route);
  }
});

test('a mesh with hairline polygons, as between boxes that all but line up, saves and loads', () => {
  const offsets = [0, 0.00011, 0.00019, 0.00032, 0.0004];
  const crates = offsets.map((offset, i) =>
    span([2 + offset, 0, 2 + i * 3], [4 - offset, 3, 3 + i * 3], { rotation: turnedBy(offset) }),
  );
  const mesh = createNavMeshFromBoxes([span([0, -1, 0], [8, 0, 18]), ...crates], { jumps: false });
  const route = findRoute(loadNavMesh(saveNavMesh(mesh)), [1.3, 0, 0.5], [1.3, 0, 17]);
  expect(route.points).toEqual([
    [1.3, 0, 0.5],
    [1.3, 0, 17],
  ]);
});
