import { addBox, castBox, createLevel } from '@hillock/physics';
import { castCamera, createCamera, getCameraRay, shakeCamera, stepCamera } from '@hillock/scene';
import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';

const DT = 1 / 60;

/** Follows `aims` among `boxes`. Gives the eye's path, and how deep the near plane ever was in a box. */
function follow(boxes, aims, options = {}, findObstruction = castCamera) {
  const level = createLevel();
  for (const box of boxes) addBox(level, box);
  const cast = (box, direction, length) => castBox(level, box, direction, length);
  const camera = createCamera(options);
  let deepest = 0;
  const eyes = aims.map((aim) => {
    shakeCamera(camera, 1);
    stepCamera(camera, { ...aim, obstruction: findObstruction(camera, aim, cast, DT) }, DT);
    for (const point of nearPlane(camera, 21 / 9)) {
      for (const { center, size } of boxes) {
        deepest = Math.max(
          deepest,
          Math.min(...point.map((x, i) => size[i] / 2 - Math.abs(x - center[i]))),
        );
      }
    }
    return [...camera.eye];
  });
  return { eyes, deepest };
}

function nearPlane({ near, fovY, eye, rotation }, aspect) {
  const height = near * Math.tan(fovY / 2);
  return [-1, 0, 1].flatMap((x) =>
    [-1, 1].map((y) =>
      vec3.add([], eye, vec3.transformQuat([], [x * height * aspect, y * height, -near], rotation)),
    ),
  );
}

function castByHand(camera, aim, cast, dt) {
  const { origin, size, direction, length } = getCameraRay(camera, aim, dt);
  return cast({ center: origin, size }, direction, length)?.distance;
}

const frames = (count, aimAt) => Array.from({ length: count }, (_, i) => aimAt(i / count));
const longestMove = (eyes) =>
  Math.max(...eyes.slice(1).map((eye, i) => vec3.distance(eye, eyes[i])));

describe.each([
  ['castCamera', castCamera],
  ['a cast of the ray with its size', castByHand],
])('with %s, the near plane', (_, find) => {
  const wall = { center: [1.5, 5, 0], size: [2, 40, 60] };

  test.each([0, 0.7, -0.7])(
    'stays out of a wall beside the player, with a shoulder of %d',
    (shoulder) => {
      const aims = frames(720, (t) => ({
        target: [0, 0, 0],
        yaw: t * 4 * Math.PI,
        pitch: Math.sin(t * 9),
      }));
      expect(follow([wall], aims, { shoulder }, find).deepest).toBe(0);
      const still = frames(3, () => ({ target: [0, 0, 0], yaw: (5 * Math.PI) / 180 }));
      expect(follow([wall], still, { shoulder }, find).deepest).toBe(0);
    },
  );

  test('stays out of a corner that the smoothing cuts', () => {
    const block = { center: [10.3, 5, 10.3], size: [20, 40, 20] };
    const round = (t) => (t < 0.5 ? [0, 0, 10 - 20 * t] : [20 * t - 10, 0, 0]);
    for (const yaw of [0, 0.8, 2, -1]) {
      const aims = frames(150, (t) => ({ target: round(t), yaw }));
      expect(follow([block], aims, { smoothing: 0.3 }, find).deepest).toBe(0);
    }
  });
});

describe('as the player strafes past', () => {
  const aims = frames(300, (t) => ({ target: [10 * t - 5, 0, 0] }));
  const pillar = (z, width) => ({ center: [0, 2, z], size: [width, 10, width] });

  test.each([
    [1, 0.4],
    [1.2, 1],
    [3, 0.6],
    [4.5, 1],
  ])('a pillar %d m behind and %d m wide, the eye does not jump', (z, width) => {
    const { eyes, deepest } = follow([pillar(z, width)], aims);
    expect(longestMove(eyes)).toBeLessThan(0.04);
    expect(deepest).toBe(0);
  });

  test('a row of pillars, the eye does not jump', () => {
    const row = [-2.5, 0, 2.5].map((x) => ({ ...pillar(2, 0.6), center: [x, 2, 2] }));
    expect(longestMove(follow(row, aims).eyes)).toBeLessThan(0.04);
  });

  test('a pillar in the way of the eye itself, the eye stays out of it', () => {
    expect(follow([pillar(6, 1)], aims).deepest).toBe(0);
  });

  test.each([0.5, 1, 3, 5])('the end of a wall %d m behind, the eye comes in front of it', (z) => {
    const { eyes } = follow([{ center: [10, 2, z + 0.1], size: [20, 10, 0.2] }], aims);
    for (const [x, , depth] of eyes) if (x > 0) expect(depth).toBeLessThan(z);
  });

  test('a pillar, with a pillarWidth of 0, the eye comes in front of it', () => {
    expect(longestMove(follow([pillar(3, 0.6)], aims, { pillarWidth: 0 }).eyes)).toBeGreaterThan(3);
  });
});

test.each([[2], [[{ distance: 2 }]], [{ toi: 2 }]])(
  'a cast that gives %j is not taken for a miss',
  (hit) => {
    const cast = () => castCamera(createCamera(), { target: [0, 0, 0] }, () => hit, DT);
    expect(cast).toThrow(TypeError);
    expect(cast).toThrow('distance');
  },
);
