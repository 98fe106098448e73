// Four square views of the origin, side by side. Each is five metres away and shows ten metres across.
import { createParticles, spawnParticle, stepParticles } from '@hillock/particles';
import { createParticleObject, disposeParticleObject } from '@hillock/particles/three';
import * as three from 'three';

const SIDE = 100;
const EYES = [
  [0, 0, 5],
  [0, 0, -5],
  [5, 0, 0],
  [0, 0, 5],
];

const renderer = new three.WebGLRenderer({ canvas: document.querySelector('canvas') });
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
function createSheet() {
  const canvas = new OffscreenCanvas(64, 64);
  const context = canvas.getContext('2d');
  for (const [i, color] of ['#f00', '#0f0', '#00f', '#fff'].entries()) {
    context.fillStyle = color;
    context.fillRect((i % 2) * 32, (i >> 1) * 32, 32, 32);
  }
  return new three.CanvasTexture(canvas);
}

function readColor(view, [x, y]) {
  const gl = renderer.getContext();
  const pixel = new Uint8Array(4);
  gl.readPixels(view * SIDE + 50 + x * 10, 50 + y * 10, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return [...pixel.subarray(0, 3)];
}

/** Draws a frame after each of `steps`, and reports each view's colour at `probes`, in metres. */
window.draw = ({ spawns, options = {}, probes = [[0, 0]], steps = [0], sheet, fog, turn = 0 }) => {
  const particles = createParticles({ capacity: 16 });
  const object = createParticleObject(
    particles,
    sheet ? { map: createSheet(), columns: 2, rows: 2 } : options,
  );
  object.rotation.y = turn;
  const scene = new three.Scene().add(object);
  scene.background = new three.Color(0);
  if (fog) scene.fog = new three.Fog(0x0000ff, 0, 1);
  renderer.render(scene, cameras[0]);
  for (const spawn of spawns)
    spawnParticle(particles, { position: [0, 0, 0], lifetime: 9, startSize: 4, ...spawn });

  const frames = steps.map((dt) => {
    stepParticles(particles, dt);
    const calls = cameras.map((camera, i) => {
      renderer.setViewport(i * SIDE, 0, SIDE, SIDE);
      renderer.setScissor(i * SIDE, 0, SIDE, SIDE);
      renderer.render(scene, camera);
      return renderer.info.render.calls;
    });
    return { calls, colors: cameras.map((_, i) => probes.map((probe) => readColor(i, probe))) };
  });
  disposeParticleObject(object);
  return { frames, ...frames[0], left: scene.children.length + renderer.info.memory.geometries };
};
