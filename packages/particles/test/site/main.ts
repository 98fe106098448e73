// Four square views of the origin, side by side. Each is five metres away and shows ten metres across.
import { createParticles, spawnParticle, stepParticles } from '@hillock/particles';
import { createParticleObject, disposeParticleObject } from '@hillock/particles/three';
import * as three from 'three';
import { WebGPURenderer } from 'three/webgpu';

const SIDE = 100;
const EYES = [
  [0, 0, 5],
  [0, 0, -5],
  [5, 0, 0],
  [0, 0, 5],
];

const canvas = document.querySelector('canvas');
const isWebGl = location.search === '?WebGLRenderer';
const renderer = isWebGl ? new three.WebGLRenderer({ canvas }) : new WebGPURenderer({ canvas });
const ready = renderer.init?.();
renderer.setSize(SIDE * EYES.length, SIDE);
renderer.setScissorTest(true);

const cameras = EYES.map((eye, i) => {
  const camera =
    i === 3 ? new three.OrthographicCamera(-5, 5, 5, -5) : new three.PerspectiveCamera(90);
  camera.position.set(...eye);
  camera.lookAt(0, 0, 0);
  return camera;
});

/** Red, green, blue and white cells, reading from the top left. */
function createSheet(flipY) {
  const canvas = new OffscreenCanvas(64, 64);
  const context = canvas.getContext('2d');
  for (const [i, color] of ['#f00', '#0f0', '#00f', '#fff'].entries()) {
    context.fillStyle = color;
    context.fillRect((i % 2) * 32, (i >> 1) * 32, 32, 32);
  }
  return Object.assign(new three.CanvasTexture(canvas), { flipY });
}

function readView(view) {
  const context = new OffscreenCanvas(SIDE, SIDE).getContext('2d');
  context.drawImage(canvas, -view * SIDE, 0);
  return context.getImageData(0, 0, SIDE, SIDE).data;
}

function colorAt(picture, [x, y]) {
  const at = 4 * ((49 - y * 10) * SIDE + 50 + x * 10);
  return [...picture.subarray(at, at + 3)];
}

/** Draws a frame after each of `steps`, and reports each view's colour at `probes`, in metres. */
window.draw = async (given) => {
  const {
    spawns,
    options = {},
    probes = [[0, 0]],
    steps = [0],
    sheet,
    fog,
    turn = 0,
    whole,
  } = given;
  await ready;
  // One renderer blends before it encodes as sRGB, and the other after. Unencoded, they agree.
  renderer.outputColorSpace = whole ? three.LinearSRGBColorSpace : three.SRGBColorSpace;
  const particles = createParticles({ capacity: 64 });
  const object = createParticleObject(
    particles,
    sheet ? { ...options, map: createSheet(sheet.flipY), columns: 2, rows: 2 } : options,
  );
  object.rotation.y = turn;
  const scene = new three.Scene().add(object);
  scene.background = new three.Color(0);
  if (fog) scene.fog = new three.Fog(0x0000ff, 0, fog);
  renderer.render(scene, cameras[0]);
  const geometries = renderer.info.memory.geometries;
  let calls = 0;
  const { onAfterRender } = object.mesh;
  object.mesh.onAfterRender = () => {
    calls++;
    onAfterRender();
  };
  for (const spawn of spawns)
    spawnParticle(particles, { position: [0, 0, 0], lifetime: 9, startSize: 4, ...spawn });

  const frames = steps.map((dt) => {
    stepParticles(particles, dt);
    const views = cameras.map((camera, i) => {
      calls = 0;
      renderer.setViewport(i * SIDE, 0, SIDE, SIDE);
      renderer.setScissor(i * SIDE, 0, SIDE, SIDE);
      renderer.render(scene, camera);
      return { calls, picture: readView(i) };
    });
    if (whole) return { picture: views.flatMap(({ picture }) => [...picture]) };
    const colors = views.map(({ picture }) => probes.map((probe) => colorAt(picture, probe)));
    return { calls: views.map((view) => view.calls), colors };
  });
  disposeParticleObject(object);
  return {
    frames,
    ...frames[0],
    left: scene.children.length + renderer.info.memory.geometries - geometries,
  };
};

window.backend = async () => ((await ready)?.backend.isWebGPUBackend ? 'WebGPU' : 'WebGL');
