import * as nav from '@hillock/navigation';
import { bakeNavMesh } from '@hillock/navigation/bake';
import { createNavMeshLines, updateNavMeshLines } from '@hillock/navigation/three';
import { addBox, createLevel, createMesh, defaultTuning, getBox } from '@hillock/physics';
import { testWrongState } from '@hillock/test-kit/wrong-state';
import { describe, expect, test } from 'vitest';
import { gridOf } from './grid/oracle';
import { rectangles, span, turnedBy } from './mesh/levels';

const [a, b] = [
  [0, 0],
  [1, 0],
];
const [west, east] = [
  [1, 0, 2],
  [9, 0, 2],
];
const area = { min: a, max: [2, 2] };
const crate = { center: [1, 1, 1], size: [1, 1, 1] };
const floor = span([0, -1, 0], [4, 0, 4]);
const triangle = { positions: [0, 0, 0, 0, 0, 9, 9, 0, 0] };
const banks = rectangles([0, 0, 4, 4], [8, 0, 12, 4]);
const ferry = { name: 'ferry', kind: 'boat', from: [4, 0, 2], to: [8, 0, 2] };
const mud = { name: 'mud', ...crate, cost: 2 };
const typedTurn = Float32Array.from(turnedBy(1));

const routeFollower = () => nav.createRouteFollower({ points: [west, east] });
const grid = () => gridOf('..');
const path = (options) => nav.findPath(grid(), a, b, options);
const river = (options) => nav.createNavMesh({ ...banks, links: [ferry], ...options });
const viaJson = (value) => JSON.parse(JSON.stringify(value));

test.each([
  [RangeError, 'createGrid width 0', () => nav.createGrid({ width: 0, height: 1 })],
  [RangeError, 'width height 4002000', () => nav.createGrid({ width: 2001, height: 2000 })],
  [RangeError, 'cellSize', () => nav.createGrid({ width: 1, height: 1, cellSize: 0 })],
  [TypeError, 'widht width', () => nav.createGrid({ ...grid(), widht: 9 })],
  [RangeError, 'setCost cost 1.5', () => nav.setCost(gridOf('#'), 0, 0, 1.5)],
  [RangeError, '65535 65536', () => nav.setCost(grid(), 0, 0, 65_536)],
  [RangeError, 'cost Infinity', () => nav.setCost(grid(), 0, 0, Infinity)],
  [TypeError, 'setBlocked blocked', () => nav.setBlocked(grid(), 0, 0, 1)],
  [RangeError, 'isBlocked y', () => nav.isBlocked(grid(), 0, 1)],
  [RangeError, 'way up', () => nav.setOneWay(grid(), 0, 0, 'up')],
  [RangeError, 'rows[1].length', () => nav.createGridFromRows([[1, 1], [1]])],
  [RangeError, 'rows[0][1]', () => nav.createGridFromRows([[1, -1]])],
  [RangeError, 'rows.length', () => nav.createGridFromRows([])],
  [RangeError, 'max[1]', () => nav.createGridFromBoxes([], { min: a, max: b })],
  [RangeError, 'findPath start[0] 0.5', () => nav.findPath(grid(), [0.5, 0], b)],
  [RangeError, 'goal[1] NaN', () => nav.findPath(grid(), a, [1, NaN])],
  [TypeError, 'goal undefined', () => nav.findPath(grid(), a)],
  [TypeError, 'options null', () => path(null)],
  [RangeError, 'neighbors 6', () => path({ neighbors: 6 })],
  [RangeError, 'maxCost -1', () => path({ maxCost: -1 })],
  [TypeError, 'partial', () => path({ partial: 1 })],
  [TypeError, 'avoid[1][1]', () => path({ avoid: [b, [1, '0']] })],
  [RangeError, 'budget -1', () => nav.stepPathSearch(nav.createPathSearch(grid(), a, b), -1)],
  [RangeError, 'smoothPath cells[0]', () => nav.smoothPath(grid(), [[2, 0]])],
  [RangeError, 'grid', () => nav.mendFlowField(nav.createFlowField(grid(), a), gridOf('.'))],
  [RangeError, 'arrive position[1]', () => nav.arrive([0, NaN], a, 1, 1)],
  [RangeError, 'arrive target', () => nav.arrive(a, west, 1, 1)],
  [RangeError, 'arrive maxSpeed', () => nav.arrive(a, a, -1, 1)],
  [TypeError, 'arrive dt', () => nav.arrive(a, a, 1, 1, '0.1')],
  [TypeError, 'separate neighbors[1]', () => nav.separate(a, [a, null], 1, 1)],
  [RangeError, 'followPath dt', () => nav.followPath(nav.createPathFollower(), a, 1, -1)],
  [RangeError, 'meshRadius', () => nav.createCrowd({ ground: grid(), meshRadius: 1 })],
  [RangeError, 'links[0] bota boat', () => nav.findRoute(river(), west, east, { links: ['bota'] })],
  [RangeError, 'links[0].kind Jump jump', () => river({ links: [{ ...ferry, kind: 'Jump' }] })],
  [TypeError, 'links[0].open', () => river({ links: [{ ...ferry, open: 'false' }] })],
  [TypeError, 'areas[0].open', () => river({ areas: [{ ...mud, open: 0 }] })],
  [RangeError, 'areas[0] rotation', () => river({ areas: [{ ...mud, rotation: turnedBy(1) }] })],
  [RangeError, 'areas[0] rotation', () => river({ areas: [{ ...mud, rotation: typedTurn }] })],
  [TypeError, 'followPath steerAlongRoute', () => nav.followPath(routeFollower(), a, 1, 1)],
  [RangeError, 'kind crate', () => nav.createNavMeshFromBoxes([{ ...floor, kind: 'crate' }])],
  [RangeError, 'ramp up', () => nav.createNavMeshFromBoxes([{ ...floor, ramp: 'up' }])],
  [RangeError, 'fery ferry', () => nav.setOpen(river(), 'fery', true)],
  [TypeError, 'lniks links', () => nav.createRouteFollower({ points: [west], lniks: [] })],
  [TypeError, 'index indices', () => bakeNavMesh({ ...triangle, index: [0, 1, 2] })],
  [TypeError, 'platform platforms', () => bakeNavMesh({ ...triangle, platform: [1] })],
])('a mistake is refused (%#)', async (type, words, mistake) => {
  const error = await Promise.resolve()
    .then(mistake)
    .catch((thrown) => thrown);
  expect(error).toBeInstanceOf(type);
  for (const word of words.split(' ')) expect(error.message).toContain(word);
});

describe.each([
  ['a grid', (box) => nav.createGridFromBoxes([floor, box], area)],
  ['a mesh', (box) => nav.createNavMeshFromBoxes([floor, box], { jumps: false })],
])('a box of %s', (_, create) => {
  test.each([
    [{ type: 'sensor' }, /type.*kind/],
    [{ isTrigger: true }, /isTrigger.*kind/],
    [{ kind: 'sensr' }, /boxes\[1\]\.kind.*sensor/],
    [{ size: undefined }, /boxes\[1\]\.size/],
    [{ rotation: [0, 0, 0, 0] }, /boxes\[1\]\.rotation/],
  ])('is not taken for a wall with %j', (change, mentions) => {
    expect(() => create({ ...crate, ...change })).toThrow(mentions);
  });

  test("may carry a renderer's mesh, but not be one of physics", () => {
    expect(() => create({ ...crate, mesh: { isMesh: true } })).not.toThrow();
    expect(() => create({ ...crate, mesh: createMesh(triangle) })).toThrow('bakeNavMesh');
  });
});

test.each(['crate', 7, null])('a kind of your own, %j, is a solid on a grid', (kind) => {
  const gridWith = (box) => nav.saveGrid(nav.createGridFromBoxes([floor, box], area));
  expect(gridWith({ ...crate, kind, ramp: true })).toEqual(gridWith(crate));
  expect(gridWith(crate)).not.toEqual(gridWith({ ...crate, kind: 'sensor' }));
});

test('fields that an object inherits, as from the getters of a class, are read', () => {
  const crowd = nav.createCrowd({ ground: river() });
  const agent = { position: west, goal: east };
  expect(nav.getAgent(crowd, nav.addAgent(crowd, Object.create(agent)))).toMatchObject(agent);
  const link = { name: 'lift', kind: 'lift', from: [1, 0, 1], to: [3, 0, 3], open: false };
  const mesh = nav.createNavMeshFromBoxes([floor], { links: [Object.create(link)] });
  expect(mesh.links[0]).toMatchObject(link);
});

describe('what is handed out can be handed back', () => {
  test("a grid's options and costs, through JSON too", () => {
    const first = nav.createGridFromRows([[3, 0]], { cellSize: 2, origin: b, clearance: 0.5 });
    const costs = [0, 1].map((x) => nav.getCost(first, x, 0));
    const again = nav.createGridFromRows(viaJson([costs]), first);
    for (const [x, cost] of costs.entries()) nav.setCost(again, x, 0, cost);
    expect(nav.saveGrid(again)).toEqual(nav.saveGrid(first));
    expect(nav.createGrid({ ...first, width: 5 })).toMatchObject({ width: 5, cellSize: 2 });
  });

  test('null is no limit', () => {
    expect(nav.findReachableCells(grid(), a, null)).toHaveLength(2);
    expect(nav.stepPathSearch(nav.createPathSearch(grid(), a, b), null).ok).toBe(true);
    expect(nav.findNearestPoint(river(), [99, 0, 2], undefined, null)).toEqual([12, 0, 2]);
  });

  test("a mesh's links, areas and size, with what is closed", () => {
    const mesh = river({ links: [ferry, { ...ferry, name: undefined }], areas: [mud] });
    nav.setOpen(mesh, 'mud', false);
    nav.setOpen(mesh, 'ferry', false);
    const again = river(viaJson({ links: mesh.links, areas: mesh.areas }));
    expect(nav.saveNavMesh(again)).toEqual(nav.saveNavMesh(mesh));
    const route = viaJson(nav.findRoute(mesh, west, east));
    const follower = nav.createRouteFollower(route, {
      size: mesh.size,
      tuning: viaJson(defaultTuning),
    });
    expect(nav.createRouteFollower(follower)).toEqual(follower);
  });

  test('a kind of link that this mesh happens to lack, and a route that was not found', () => {
    const refusal = nav.findRoute(river(), west, east, { links: ['zip-line', 'ladder'] });
    expect(refusal.reason).toBe('no-path');
    expect(() => updateNavMeshLines(createNavMeshLines(), river(), [refusal])).not.toThrow();
  });

  test("physics' sensor, as an area", () => {
    const level = createLevel();
    const sensor = getBox(level, addBox(level, { ...crate, kind: 'sensor' }));
    expect(river({ areas: [{ ...sensor, name: 'gate' }] }).areas[0]).toMatchObject(crate);
  });

  test('an agent, to the same crowd or another', () => {
    const [first, second] = [0, 1].map(() => nav.createCrowd({ ground: river() }));
    const id = nav.addAgent(first, { position: west, radius: 0.3, maxSpeed: 2, goal: [3, 0, 3] });
    const info = viaJson(nav.getAgent(first, id));
    nav.setAgent(first, id, info);
    nav.addAgent(second, info);
    expect(nav.saveAgents(second)).toEqual(nav.saveAgents(first));
  });
});

testWrongState(nav, 'grid', ['findPath', 'getCost', 'setBlocked', 'prepareGrid', 'saveGrid']);
testWrongState(nav, 'navMesh', ['findRoute', 'setOpen', 'findNearestPoint', 'extractRegion']);
testWrongState(nav, 'navMesh', ['saveNavMesh']);
testWrongState(nav, 'follower', ['followPath', 'hasArrived', 'steerAlongRoute', 'finishLink']);
testWrongState(nav, 'follower', ['saveRouteFollower']);
testWrongState(nav, 'grid', ['loadGrid'], [new Uint8Array()]);
testWrongState(nav, 'follower', ['loadPathFollower'], [new Uint8Array()]);
