import { arenaLimits, createArena, defaultArenaMap, startArena, stepArena } from '@hillock/arena';
import { arenaMaps } from '@hillock/arena/maps';
import {
  createArenaLevel,
  createArenaShots,
  createArenaWireframe,
  fitArenaShadows,
  placeLevelModel,
  readLevelMarkers,
} from '@hillock/arena/three';
import { Box3, Color, DirectionalLight, Group, Matrix4, Mesh, Object3D, Vector3 } from 'three';
import { expect, test } from 'vitest';

const rounded = (vector) => vector.toArray().map((part) => Math.round(part * 1e4) / 1e4 + 0);
const boundsOf = (object) => {
  const { min, max } = new Box3().setFromObject(object, true);
  return [rounded(min), rounded(max)];
};
const TRIANGLE = [0, 0, 0, 1, 0, 0, 0, 0, 1];

test('the yard is drawn from its floor to the top of its walls, with the hill where it is', () => {
  const level = createArenaLevel(defaultArenaMap);
  level.update(createArena({ players: 1 }));
  const yard = [
    [-30, -0.5, -30],
    [30, 4, 30],
  ];
  expect(boundsOf(level.group)).toEqual(yard);
  expect(boundsOf(createArenaWireframe(arenaMaps.yard))).toEqual(yard);
  const hill = level.group.getObjectByName('hill');
  expect(boundsOf(hill)).toEqual([
    [-2.5, 0.25, -2.5],
    [2.5, 0.75, 2.5],
  ]);
  level.update(createArena({ mode: 'defuse', players: 2 }));
  expect(hill.visible).toBe(false);
});

test('a lift is drawn as it moves, and a model stands in for the parts that do not', () => {
  const motion = { pivot: [0, 0, 0], travel: [0, 3, 0], travelTime: 0.5, waitTime: 1 };
  const parts = [
    { name: 'lift', positions: TRIANGLE, kind: 'decor', motion },
    { positions: TRIANGLE, kind: 'decor' },
  ];
  const arena = createArena({ players: 1, map: { ...defaultArenaMap, parts } });
  const model = new Group();
  const level = createArenaLevel(arena.map, { model });
  expect(level.group.children).toContain(model);
  expect(level.group.getObjectByName('parts')).toBeUndefined();

  startArena(arena);
  const heights = Array.from({ length: 180 }, () => {
    stepArena(arena, []);
    level.update(arena);
    return level.group.getObjectByName('lift').position.y;
  });
  expect([Math.min(...heights), Math.max(...heights)]).toEqual([0, 3]);
});

test('a shot is drawn between its last two places, in its owner’s colour', () => {
  const shots = createArenaShots((_, owner) => (owner === 1 ? 'red' : 'blue'));
  const shot = { previousPosition: [0, 1, 0], position: [2, 1, 0], velocity: [9, 0, 0], owner: 1 };
  shots.update({ projectiles: [shot] }, 0.25);
  const [matrix, color] = [new Matrix4(), new Color()];
  shots.mesh.getMatrixAt(0, matrix);
  shots.mesh.getColorAt(0, color);
  expect(shots.mesh.count).toBe(1);
  expect(rounded(new Vector3(0, 0, 1).applyMatrix4(matrix))).toEqual([1.5, 1, 0]);
  expect(rounded(color)).toEqual([1, 0.3, 0.3]);
});

test('as many shots as can be in flight are all drawn', () => {
  const projectiles = Array.from({ length: arenaLimits.projectiles }, (_, x) => {
    return { previousPosition: [x, 1, 0], position: [x, 1, 0], velocity: [0, 0, 9], owner: x };
  });
  const { mesh, update } = createArenaShots((_, owner) => (owner === 1023 ? 'red' : 'blue'));
  update({ projectiles });
  const [matrix, color] = [new Matrix4(), new Color()];
  mesh.getMatrixAt(1023, matrix);
  mesh.getColorAt(1023, color);
  expect(mesh.count).toBe(1024);
  expect(rounded(new Vector3().applyMatrix4(matrix))).toEqual([1023, 1, 0]);
  expect(rounded(color)).toEqual([1, 0.3, 0.3]);
});

test.each([
  ...Object.entries(arenaMaps),
  ['a game on the hill', createArena({ players: 1, map: arenaMaps.tower }).map],
  ['a game of Defuse', createArena({ players: 2, mode: 'defuse', map: arenaMaps.tower }).map],
])('the sun keeps its angle, and shades every spawn of %s', (_, map) => {
  const sun = new DirectionalLight();
  sun.position.set(3, 4, 0);
  fitArenaShadows(sun, map);
  expect(rounded(sun.position.clone().sub(sun.target.position).normalize())).toEqual([0.6, 0.8, 0]);
  sun.updateMatrixWorld();
  sun.shadow.updateMatrices(sun);
  for (const spawn of [...map.spawns, ...map.attackSpawns, ...map.defendSpawns]) {
    expect(sun.shadow.getFrustum().containsPoint(new Vector3(...spawn))).toBe(true);
  }
});

test('a model gives its empties as markers, and is placed in metres with y up', () => {
  const empty = Object.assign(new Object3D(), { name: 'hill002', userData: { name: 'hill.002' } });
  empty.position.set(100, 200, 300);
  const model = new Group().add(empty, new Mesh());
  expect(readLevelMarkers(model)).toEqual([{ name: 'hill.002', position: [100, 200, 300] }]);
  const placed = placeLevelModel(model, { scale: 0.01, up: 'z', origin: [50, 0, 0] });
  const position = placed.getObjectByName('hill002').getWorldPosition(new Vector3());
  expect(rounded(position)).toEqual([0.5, 3, -2]);
});

test('the landscape of the built-in yard changes nothing in a game', () => {
  const [bare, dressed] = [{ ...arenaMaps.yard, parts: [] }, arenaMaps.yard].map((map) => {
    const arena = createArena({ players: 0, bots: 4, map });
    startArena(arena);
    for (let tick = 0; tick < 200; tick++) stepArena(arena, []);
    return arena.players.map(({ body, health }) => [...body.position, health]);
  });
  expect(dressed).toEqual(bare);
});
