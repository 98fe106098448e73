// A third-person character on a modelled level, under a camera that stays out of its walls.
import type { GroundCast } from '@hillock/animation';
import { advanceClock, createClock } from '@hillock/core';
import {
  addMesh,
  castBox,
  createBody,
  createLevel,
  createMesh,
  createTuning,
  interpolateBody,
  raycast,
  stepCharacter,
} from '@hillock/physics';
import { readThreeGeometry } from '@hillock/physics/three';
import { type CameraCast, castCamera, createCamera, stepCamera } from '@hillock/scene';
import { syncCamera } from '@hillock/scene/three';
import {
  Color,
  DirectionalLight,
  HemisphereLight,
  LoadingManager,
  MathUtils,
  PerspectiveCamera,
  Scene,
  Vector2,
  WebGLRenderer,
} from 'three';
import { MeshoptDecoder } from 'three/addons/libs/meshopt_decoder.module.js';
import { DRACOLoader } from 'three/addons/loaders/DRACOLoader.js';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { createCourtyard } from './courtyard';
import { createHero, stepHero } from './hero';
import { createMannequin } from './mannequin';
import { RUN, WALK } from './moves';

const courtyard = createCourtyard();
const level = createLevel();
addMesh(level, { mesh: createMesh(readThreeGeometry(courtyard)) });
const castRay: GroundCast = (origin, direction, length) =>
  raycast(level, origin, direction, length);
const castLens: CameraCast = (box, direction, length) => castBox(level, box, direction, length);

const tuning = createTuning({ maxSpeed: RUN.speed, jumpSpeed: 6.5, friction: 14, stepHeight: 0.3 });
const body = createBody({ position: [0, 0, 0], size: [0.6, 1.8, 0.6] });
const follow = createCamera({
  distance: 3.6,
  height: 1.45,
  shoulder: 0.4,
  minPitch: -1.5,
  maxPitch: 0.8,
});
const look = { yaw: 0, pitch: -0.2, strafing: false };
let hero = createHero(createMannequin(), []);

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const status = document.querySelector('output') as HTMLOutputElement;
const renderer = new WebGLRenderer({ canvas, antialias: true });
renderer.shadowMap.enabled = true;
const lens = new PerspectiveCamera();
const sun = new DirectionalLight('#fff3dc', 2.2);
sun.castShadow = true;
sun.shadow.mapSize.setScalar(2048);
sun.shadow.normalBias = 0.03;
Object.assign(sun.shadow.camera, { left: -12, right: 12, top: 12, bottom: -12 });
const scene = new Scene().add(
  courtyard,
  hero.character.model,
  sun,
  sun.target,
  new HemisphereLight('#dcecff', '#8a7a66', 1.5),
);
scene.background = new Color('#9cc8f0');

const held = new Set<string>();
addEventListener('keydown', ({ code, repeat }) => {
  held.add(code);
  if (code === 'KeyF' && !repeat) look.strafing = !look.strafing;
});
addEventListener('keyup', ({ code }) => held.delete(code));
addEventListener('blur', () => held.clear());
canvas.addEventListener('pointerdown', ({ pointerId }) => canvas.setPointerCapture(pointerId));
canvas.addEventListener('pointermove', ({ buttons, movementX, movementY }) => {
  if (buttons === 0) return;
  look.yaw -= movementX * 0.006;
  look.pitch = MathUtils.clamp(look.pitch - movementY * 0.006, follow.minPitch, follow.maxPitch);
});
addEventListener('dragover', (event) => event.preventDefault());
addEventListener('drop', (event) => {
  event.preventDefault();
  wear([...(event.dataTransfer?.files ?? [])]).then(
    (name) => Object.assign(status, { value: name }),
    (error: Error) => Object.assign(status, { value: error.message }),
  );
});

const clock = createClock({ rate: 60 });
let last: number | undefined;
renderer.setAnimationLoop((now) => {
  step(Math.min((now - (last ?? now)) / 1000, 0.25));
  last = now;
  draw();
});

function step(elapsed: number): void {
  const axis = (plus: string, minus: string): number =>
    Number(held.has(plus)) - Number(held.has(minus));
  const pace = held.has('ShiftLeft') || held.has('ShiftRight') ? WALK.speed / RUN.speed : 1;
  const move = new Vector2(axis('KeyD', 'KeyA'), axis('KeyS', 'KeyW'))
    .setLength(pace)
    .rotateAround(new Vector2(), -look.yaw);
  for (let steps = advanceClock(clock, elapsed); steps > 0; steps--) {
    stepCharacter(
      level,
      body,
      { moveX: move.x, moveZ: move.y, jump: held.delete('Space') },
      clock.dt,
      tuning,
    );
  }

  const position = interpolateBody(body, clock.alpha);
  stepHero(
    hero,
    { position, velocity: body.velocity, grounded: body.grounded, ...look },
    castRay,
    elapsed,
  );
  const aim = { target: position, yaw: look.yaw, pitch: look.pitch };
  stepCamera(follow, { ...aim, obstruction: castCamera(follow, aim, castLens, elapsed) }, elapsed);
}

function draw(): void {
  const { clientWidth: width, clientHeight: height } = canvas;
  if (canvas.width !== width || canvas.height !== height) renderer.setSize(width, height, false);
  follow.maxAspect = MathUtils.clamp(width / height || 1, 1, 4);
  syncCamera(follow, lens, width / height);
  const { model } = hero.character;
  // With a wall at its back the eye is inside the hero, who is then better not drawn.
  model.visible =
    lens.position.distanceTo(model.position.clone().setY(model.position.y + follow.height)) > 0.5;
  sun.target.position.copy(model.position);
  sun.position.set(8, 14, 6).add(model.position);
  renderer.render(scene, lens);
}

/** Takes a .glb, or a .gltf with the files that it names. */
async function wear(files: File[]): Promise<string> {
  const main = files.find(({ name }) => /\.gl(b|tf)$/i.test(name));
  if (!main) throw new Error('Drop a .glb file, or a .gltf with its .bin and textures.');
  const urls = new Map(files.map((file) => [file.name, URL.createObjectURL(file)]));
  // A file may name any address. Only what was dropped with it is read.
  const manager = new LoadingManager().setURLModifier((url) =>
    /^(data|blob):/.test(url)
      ? url
      : (urls.get(decodeURIComponent(url).replace(/^.*\//, '')) ?? 'data:,'),
  );
  const draco = new DRACOLoader();
  try {
    const loader = new GLTFLoader(manager).setMeshoptDecoder(MeshoptDecoder).setDRACOLoader(draco);
    const { scene: model, animations } = await loader.parseAsync(await main.arrayBuffer(), '');
    const next = createHero(model, animations);
    scene.remove(hero.character.model).add(next.character.model);
    hero = next;
    return main.name;
  } finally {
    draco.dispose();
    for (const url of urls.values()) URL.revokeObjectURL(url);
  }
}

// For the tests, and for a look round in the console.
Object.assign(window, {
  example: { body, look, held, follow, renderer, step, draw, getHero: () => hero },
});
