import { createRandom, nextFloat } from '@hillock/core';
import { canWalkStraight, createNavMesh, findRoute, setOpen } from '@hillock/navigation';
import { expect, test } from 'vitest';
import { cheapestWay, distance, randomFloor, randomSpot } from './tiles';

const FLOORS = 3 * Number(process.env.HILLOCK_FUZZ ?? 1);
const side = 6;

test.each([
  ['square tiles', {}],
  ['turned tiles, 4 km out', { angle: 0.7, offset: 4000 }],
  ['uneven tiles', { jitter: 0.4 }],
])('a route over %s is as long as a visibility graph says, both ways', (name, shape) => {
  for (let seed = 0; seed < FLOORS; seed++) {
    const random = createRandom(`${name} ${seed}`);
    const floor = randomFloor(random, { side, ...shape });
    const mesh = createNavMesh({ positions: floor.positions, polygons: floor.polygons });
    for (let pair = 0; pair < 6; pair++) {
      const [a, b] = [0, 1].map(() => randomSpot(random, floor, pair % 2));
      const shortest = cheapestWay(floor, a, b);
      for (const route of [findRoute(mesh, a.point, b.point), findRoute(mesh, b.point, a.point)]) {
        expect(route.ok ? route.length : Infinity, `${seed} ${pair}`).toBeCloseTo(shortest, 6);
      }
      const isStraight = shortest <= distance(a.point, b.point) + 1e-9;
      expect(canWalkStraight(mesh, a.point, b.point), `${seed} ${pair}`).toBe(isStraight);
    }
  }
});

test.each([
  ['jumps', (length) => length + 0.5],
  ['teleporters', () => 0.25],
])('a route with one-way %s is the cheapest', (name, costOf) => {
  for (let seed = 0; seed < FLOORS; seed++) {
    const random = createRandom(`${name} ${seed}`);
    const floor = randomFloor(random, { side });
    const links = [0, 1, 2, 3].map((i) => {
      const [from, to] = [0, 1].map(() => randomSpot(random, floor, nextFloat(random) < 0.5));
      return { kind: `${i}`, from, to, cost: costOf(distance(from.point, to.point)) };
    });
    const mesh = createNavMesh({
      positions: floor.positions,
      polygons: floor.polygons,
      links: links.map((link) => ({ ...link, from: link.from.point, to: link.to.point })),
    });
    for (let pair = 0; pair < 4; pair++) {
      const [a, b] = [0, 1].map(() => randomSpot(random, floor, pair % 2));
      const route = findRoute(mesh, a.point, b.point);
      const legs = route.links?.map((kind, i) =>
        kind ? links[kind].cost : distance(route.points[i], route.points[i + 1]),
      );
      const cost = legs?.reduce((sum, leg) => sum + leg, 0) ?? Infinity;
      expect(cost, `${seed} ${pair}`).toBeCloseTo(cheapestWay(floor, a, b, links), 6);
    }
  }
});

test('a closed area is a hole in the floor, and an open one changes no route', () => {
  for (let seed = 0; seed < FLOORS; seed++) {
    const random = createRandom(`doors ${seed}`);
    const floor = randomFloor(random, { side });
    const doors = floor.tiles.filter((_, i) => i > 0 && nextFloat(random) < 0.2);
    const areas = doors.map(([corner]) => ({
      name: 'door',
      center: [floor.positions[corner * 3] + 0.5, 1, floor.positions[corner * 3 + 2] + 0.5],
      size: [1, 2, 1],
    }));
    const mesh = createNavMesh({ positions: floor.positions, polygons: floor.polygons, areas });
    const holed = { ...floor, tiles: floor.tiles.filter((tile) => !doors.includes(tile)) };
    for (const [open, ground] of doors.length > 0
      ? [
          [false, holed],
          [true, floor],
        ]
      : []) {
      setOpen(mesh, 'door', open);
      for (let pair = 0; pair < 4; pair++) {
        const [a, b] = [0, 1].map(() => randomSpot(random, ground, pair % 2));
        const route = findRoute(mesh, a.point, b.point);
        const shortest = cheapestWay(ground, a, b);
        expect(route.ok ? route.length : Infinity, `${seed} ${pair}`).toBeCloseTo(shortest, 6);
      }
    }
  }
});
