import {
  addBox,
  boxMax,
  boxMin,
  castBox,
  createBody,
  createLevel,
  getBox,
  hasBox,
  listBoxes,
  loadLevel,
  overlapBox,
  overlaps,
  physicsLimits,
  raycast,
  removeBox,
  saveLevel,
  setBox,
  setBoxVelocity,
  stepBody,
  stepLevel,
  sweepBox,
} from '@hillock/physics';
import { expect, test } from 'vitest';

const cube = (x, y, z, more = {}) => ({ center: [x, y, z], size: [1, 1, 1], ...more });

test('a box keeps its id through changes, and shares no array with the host', () => {
  const level = createLevel();
  const options = cube(1, 2, 3);
  const id = addBox(level, options);
  options.center[0] = 9;
  getBox(level, id).center[1] = 9;
  setBoxVelocity(level, id, [2, 0, 0]);
  setBox(level, id, { kind: 'platform', size: new Float32Array([2, 2, 2]) });
  stepLevel(level, 0.5);
  expect(getBox(level, id)).toEqual({
    id,
    center: [2, 2, 3],
    size: [2, 2, 2],
    kind: 'platform',
    rotation: [0, 0, 0, 1],
    ramp: null,
    layers: 1,
    grip: 1,
    conveyor: null,
    spin: 0,
    bounds: { center: [2, 2, 3], size: [2, 2, 2] },
    velocity: [2, 0, 0],
    fixed: false,
  });
});

test('a stale id never reaches the next box in its slot', () => {
  const level = createLevel();
  const stale = addBox(level, cube(0, 0, 0));
  removeBox(level, stale);
  const fresh = addBox(level, cube(0, 0, 0));
  expect([stale, fresh, NaN, '1', undefined].map((id) => hasBox(level, id))).toEqual([
    false,
    true,
    false,
    false,
    false,
  ]);
  for (const use of [getBox, removeBox, setBox, setBoxVelocity])
    expect(() => use(level, stale, {})).toThrow(RangeError);
});

test('scenery is listed first and cannot be changed', () => {
  const level = createLevel({ scenery: [cube(0, 0, 0)] });
  addBox(level, cube(5, 0, 0));
  const ids = listBoxes(level);
  expect(ids.map((id) => getBox(level, id).fixed)).toEqual([true, false]);
  expect(() => removeBox(level, ids[0])).toThrow(RangeError);
});

test('a bad box is refused by name', () => {
  const level = createLevel();
  expect(() => addBox(level, cube(0, 0, 0, { size: [1, NaN, 1] }))).toThrow(
    /addBox.*size\[1\].*NaN/,
  );
  expect(() => addBox(level, cube(physicsLimits.coordinate * 2, 0, 0))).toThrow(/center\[0\]/);
  expect(() => addBox(level, cube(0, 0, 0, { kind: 'wall' }))).toThrow(/kind/);
  expect(() => createLevel({ scenery: [cube(0, 0, 0), {}] })).toThrow(/scenery\[1\]: center/);
  expect(listBoxes(level)).toEqual([]);
});

test('a ray reaches exactly maxDistance, whatever the length of its direction', () => {
  const level = createLevel();
  const box = addBox(level, cube(5.5, 0, 0));
  for (const length of [1e-300, 3, 1e308]) {
    expect(raycast(level, [0, 0, 0], [length, 0, 0], 5)).toEqual({
      box,
      distance: 5,
      point: [5, 0, 0],
      normal: [-1, 0, 0],
    });
  }
  expect(raycast(level, [0, 0, 0], [1, 0, 0], 4.999)).toBeNull();
  expect(() => raycast(level, [0, 0, 0], [0, 0, 0], 1)).toThrow(/direction/);
});

test('a ray ignores sensors and the box that it starts in, and finds a seam', () => {
  const level = createLevel();
  addBox(level, cube(0.5, 9, 0));
  const sensor = addBox(level, cube(0.5, 5, 0, { kind: 'sensor' }));
  const [first] = [addBox(level, cube(1, 0, 0)), addBox(level, cube(0, 0, 0))];
  const out = raycast(level, [0.5, 9, 0], [0, -1, 0], Infinity);
  expect(out.box).toBe(first);
  expect(raycast(level, [0.5, 9, 0], [0, -1, 0], Infinity, { sensors: true }, out)).toBe(out);
  expect(out.box).toBe(sensor);
});

test('a cast body slides along the floor that it stands on', () => {
  const level = createLevel({ scenery: [0, 1, 2, 3].map((x) => cube(x, -0.5, 0)) });
  const wall = addBox(level, cube(3, 0.5, 0));
  expect(castBox(level, createBody(), [1, 0, 0], 9)).toEqual({
    box: wall,
    distance: 2,
    point: [2, 0.5, 0],
    normal: [-1, 0, 0],
  });
  expect(overlapBox(level, createBody())).toEqual([]);
});

test('touching is not overlapping, even where sizes are not exact', () => {
  expect(overlaps(cube(0, 0, 0), cube(1, 0, 0))).toBe(false);
  expect(overlaps(cube(0, 0, 0), cube(1 - 1e-12, 0, 0))).toBe(true);
  expect(overlaps(createBody(), cube(0, 1.4, 0))).toBe(true);
  expect(overlaps(cube(0, -0.5, 0), createBody())).toBe(false);
  for (let i = 1; i < 200; i++) {
    const wall = cube(i * 0.7, 0, 0, { size: [0.3, 9, 9] });
    const body = createBody({ position: [-1, 0, 0], size: [0.7, 1, 1], velocity: [2e4, 0, 0] });
    stepBody(createLevel({ scenery: [wall] }), body, 0.01);
    expect([body.velocity[0], overlaps(body, wall)]).toEqual([0, false]);
  }
});

test('two shapes give their corners, and the side on which they meet', () => {
  expect([boxMin(createBody()), boxMax(cube(1, 1, 1))]).toEqual([
    [-0.5, 0, -0.5],
    [1.5, 1.5, 1.5],
  ]);
  expect(sweepBox(cube(0, 3, 0), [0, -4, 0], cube(0, 0, 0))).toEqual({
    time: 0.5,
    side: 'ground',
    normal: [0, 1, 0],
  });
  expect(sweepBox(createBody(), [0, 4, 0], cube(0, 3, 0)).side).toBe('ceiling');
  expect(sweepBox(cube(0, 0, 3), [0, 0, -4], cube(0, 0, 0)).side).toBe('wall');
  expect(sweepBox(cube(0, 0, 3), [0, 0, -1], cube(0, 0, 0))).toBeNull();
});

test('of two faces that are one bit apart, a ray names the nearer, after a load too', () => {
  const level = createLevel();
  const further = addBox(level, { center: [5, 0, 0], size: [2, 1, 1] });
  const nearer = addBox(level, { center: [6, 0, 0], size: [4, 1, 1] });
  setBox(level, further, { center: [4.5 + 2 ** -50, 0, 0], size: [1, 1, 1] });
  for (const each of [level, loadLevel(saveLevel(level))]) {
    expect(raycast(each, [0, 0, 0], [1, 0, 0], 100).box).toBe(nearer);
  }
});
