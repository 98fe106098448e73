import {
  createCamera,
  defaultCameraOptions,
  getCameraRay,
  getProjectionMatrix,
  getViewMatrix,
  projectToEdge,
  projectToScreen,
  shakeCamera,
  snapCamera,
  stepCamera,
} from '@hillock/scene';
import { expectClose } from '@hillock/test-kit/expect-close';
import { mat4, vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';

const ORIGIN = { target: [0, 0, 0], yaw: 0, pitch: 0 };
const VIEWPORT = { x: 100, y: 50, width: 800, height: 400 };

function placed(options = {}, aim = {}) {
  const camera = createCamera({ distance: 5, height: 2, ...options });
  snapCamera(camera, { ...ORIGIN, ...aim });
  return camera;
}

function run(camera, rate, aimAt) {
  for (let i = 1; i <= rate / 2; i++) stepCamera(camera, aimAt(i / rate), 1 / rate);
  return camera;
}

describe('orbiting', () => {
  test('positive yaw turns left, and positive pitch looks up', () => {
    expectClose(placed().eye, [0, 2, 5]);
    expectClose(placed({}, { yaw: Math.PI / 2 }).eye, [5, 2, 0]);
    expectClose(placed({}, { pitch: Math.PI / 6 }).eye, [0, -0.5, 2.5 * Math.sqrt(3)]);
  });

  test('pitch stops at 1.2 either way', () => {
    expect(placed({}, { pitch: 3 })).toEqual(placed({}, { pitch: 1.2 }));
    expect(placed({}, { pitch: -3 })).toEqual(placed({}, { pitch: -1.2 }));
  });

  test('with wider limits it looks straight down, with its top still towards the yaw', () => {
    const camera = placed({ minPitch: -Math.PI / 2, maxPitch: 0 }, { pitch: -9, yaw: Math.PI / 2 });
    expectClose(camera.eye, [0, 7, 0]);
    expectClose(vec3.transformQuat([], [0, 1, 0], camera.rotation), [-1, 0, 0]);
    expectClose(placed({ maxPitch: 0 }, { pitch: 1 }).eye, [0, 2, 5]);
    expect(() => createCamera({ minPitch: 1, maxPitch: 0 })).toThrow(RangeError);
  });

  test('a camera, and its JSON, can stand in for options', () => {
    const camera = createCamera({ far: Infinity, distance: 3 });
    expect(createCamera(JSON.parse(JSON.stringify(camera)))).toEqual(camera);
  });

  test('a shoulder offset moves the eye sideways and leaves the aim alone', () => {
    const camera = placed({ shoulder: 1 }, { yaw: Math.PI / 2 });
    expectClose(camera.eye, [5, 2, -1]);
    expect(camera.rotation).toEqual(placed({}, { yaw: Math.PI / 2 }).rotation);
  });

  test('with no distance the eye is the pivot', () => {
    expectClose(placed({ distance: 0 }, { yaw: 1, obstruction: 0 }).eye, [0, 2, 0]);
  });
});

describe('following', () => {
  test('the first step does not sweep in from the origin', () => {
    const camera = createCamera({ distance: 5, height: 2 });
    stepCamera(camera, { target: [100, 0, 0] }, 1 / 60);
    expectClose(camera.eye, [100, 2, 5]);
  });

  test.each([2, 30, 144])('a teleported target is followed exactly at %i Hz', (rate) => {
    const camera = run(placed({ smoothing: 0.25 }), rate, () => ({ target: [10, 0, 0] }));
    expect(camera.pivot[0]).toBeCloseTo(10 * (1 - Math.exp(-2)), 10);
  });

  test.each([10, 30, 144])('a running target is trailed by the same gap at %i Hz', (rate) => {
    const camera = placed({ smoothing: 0.1 });
    for (let i = 1; i <= rate * 3; i++) {
      stepCamera(camera, { target: [(8 * i) / rate, 0, 0] }, 1 / rate);
    }
    expect(camera.pivot[0]).toBeCloseTo(24 - 8 * 0.1, 9);
  });

  test('the shortest steps leave the camera finite', () => {
    const camera = placed();
    for (const x of [1, 2, 3]) stepCamera(camera, { target: [x, 0, 0] }, Number.MIN_VALUE);
    expectClose(camera.eye, [0, 2, 5]);
  });

  test('a step of no time moves only a camera with no smoothing', () => {
    const [smooth, rigid] = [placed(), placed({ smoothing: 0 })];
    for (const camera of [smooth, rigid]) stepCamera(camera, { target: [3, 0, 0] }, 0);
    expect([smooth.eye[0], rigid.eye[0]]).toEqual([0, 3]);
  });
});

describe('obstructions', () => {
  test('the eye moves in at once and keeps its clearance', () => {
    const camera = placed({ clearance: 0.5 });
    stepCamera(camera, { ...ORIGIN, obstruction: 3 }, 0.001);
    expectClose(camera.eye, [0, 2, 2.5]);
    stepCamera(camera, { ...ORIGIN, obstruction: 0.1 }, 0.001);
    expectClose(camera.eye, [0, 2, 0]);
  });

  test.each([2, 30, 144])('it eases back out the same at %i Hz', (rate) => {
    const camera = placed({ clearance: 0, recovery: 0.5 }, { obstruction: 1 });
    run(camera, rate, () => ({ ...ORIGIN, obstruction: null }));
    expect(camera.eye[2]).toBeCloseTo(5 - 4 / Math.E, 10);
  });

  test('the ray is the line that the next step puts the eye on', () => {
    const camera = placed({ shoulder: 0.7 });
    const aim = { target: [4, 1, -2], yaw: 0.8, pitch: -0.4 };
    const before = structuredClone(camera);
    const ray = getCameraRay(camera, aim, 0.05);
    expect(camera).toEqual(before);
    const free = structuredClone(camera);
    stepCamera(free, aim, 0.05);
    expectClose(free.eye, vec3.scaleAndAdd([], ray.origin, ray.direction, ray.length - 0.2));

    stepCamera(camera, { ...aim, obstruction: 2 }, 0.05);
    expectClose(ray.origin, [4, 3, -2]);
    expectClose(camera.eye, vec3.scaleAndAdd([], ray.origin, ray.direction, 1.8));
    expectClose(getCameraRay(camera, aim).origin, [4, 3, -2]);
  });
});

describe('shaking', () => {
  const shaken = (options, rate) => {
    const camera = placed(options);
    shakeCamera(camera, 5);
    return run(camera, rate, () => ORIGIN);
  };

  test('a shake turns the view, the same at any frame rate, and leaves the eye', () => {
    const camera = shaken({ shakeDuration: 2 }, 30);
    expect(camera.rotation[3]).toBeLessThan(1);
    expect(camera.rotation).toEqual(shaken({ shakeDuration: 2 }, 144).rotation);
    expectClose(camera.eye, [0, 2, 5]);
  });

  test('it is over after its duration, and a shake angle of 0 turns it off', () => {
    expectClose(shaken({ shakeDuration: 0.5 }, 60).rotation, [0, 0, 0, 1], 0);
    expectClose(shaken({ shakeDuration: 2, shakeAngle: 0 }, 60).rotation, [0, 0, 0, 1], 0);
  });
});

describe('matrices and pixels', () => {
  const camera = placed({ fovY: 1, near: 0.5, far: 80 }, { yaw: 2, pitch: -0.6 });

  test('the view matrix looks from the eye at the pivot', () => {
    expectClose(getViewMatrix(camera), mat4.lookAt([], camera.eye, [0, 2, 0], [0, 1, 0]));
  });

  test.each([80, Infinity])('projections match gl-matrix with far at %d', (far) => {
    const lens = createCamera({ fovY: 1, near: 0.5, far });
    expectClose(getProjectionMatrix(lens, 2), mat4.perspectiveNO([], 1, 2, 0.5, far));
    expectClose(
      getProjectionMatrix(lens, 2, { depth: 'webgpu' }, new Float64Array(16).fill(7)),
      mat4.perspectiveZO([], 1, 2, 0.5, far),
    );
  });

  test('a point lands where the matrices put it', () => {
    const clip = mat4.multiply([], getProjectionMatrix(camera, 2), getViewMatrix(camera));
    const [x, y] = vec3.transformMat4([], [1, 1, 0.5], clip);
    for (const project of [projectToScreen, projectToEdge]) {
      const pixel = project(camera, [1, 1, 0.5], VIEWPORT);
      expectClose([pixel.x, pixel.y], [500 + 400 * x, 250 - 200 * y]);
      expect(pixel.visible).toBe(true);
    }
  });

  test('nothing is visible in the viewport of a hidden canvas', () => {
    for (const project of [projectToScreen, projectToEdge]) {
      for (const size of [
        { width: 0, height: 0 },
        { width: 800, height: 0 },
      ]) {
        const pixel = project(placed(), [0, 2, 0], { x: 5, ...size });
        expect(pixel).toMatchObject({ x: 5, y: 0, visible: false });
      }
      expect(() => project(camera, [0, 0, 0], { width: NaN, height: 1 })).toThrow('viewport.width');
    }
  });

  test('a negative margin puts the edge outside the viewport', () => {
    expectClose([projectToEdge(placed(), [100, 2, 0], VIEWPORT, -20).x], [920]);
  });

  test.each([
    ['far to the right', [100, 2, 0], [880, 250, 0]],
    ['level with the eye on the left', [-3, 2, 5], [120, 250, Math.PI]],
    ['behind on the right', [1, 2, 50], [880, 250, 0]],
    ['straight behind', [0, 2, 50], [500, 430, Math.PI / 2]],
    ['overhead', [0, 90, 0], [500, 70, -Math.PI / 2]],
  ])('a point %s goes to the edge to turn towards', (_, point, expected) => {
    const pixel = projectToEdge(placed(), point, VIEWPORT, 20);
    expectClose([pixel.x, pixel.y, pixel.angle], expected);
    expect(pixel.visible).toBe(false);

    const raw = projectToScreen(placed(), point, VIEWPORT);
    expect(raw.visible).toBe(false);
    expect(Math.max(Math.abs(raw.x - 500) / 400, Math.abs(raw.y - 250) / 200)).toBeGreaterThan(1);
  });
});

describe('mistakes', () => {
  test('undefined options take the frozen defaults', () => {
    expect(createCamera({ distance: undefined })).toMatchObject(defaultCameraOptions);
    expect(Object.isFrozen(defaultCameraOptions)).toBe(true);
  });

  test.each([{ distance: -1 }, { smoothing: NaN }, { fovY: 60 }, { near: 0 }, { far: 0.05 }])(
    'the option %o is refused',
    (options) => {
      const [name] = Object.keys(options);
      expect(() => createCamera(options)).toThrow(`createCamera: ${name}`);
    },
  );

  test('a bad step throws and changes nothing', () => {
    const camera = placed();
    const before = structuredClone(camera);
    expect(() => stepCamera(camera, { target: [1, NaN, 0] }, 0.1)).toThrow('target[1]');
    expect(() => stepCamera(camera, { target: [1, 0, 0], obstruction: -1 }, 0.1)).toThrow(
      RangeError,
    );
    expect(() => stepCamera(camera, { target: [1, 0, 0] }, -1)).toThrow('dt');
    expect(camera).toEqual(before);
    camera.distance = NaN;
    expect(() => stepCamera(camera, ORIGIN, 0.1)).toThrow('stepCamera: distance');
  });
});
