import { advanceClock, createClock } from '@hillock/core';
import { getAgent, listAgents } from '@hillock/navigation';
import { createNavMeshLines, updateNavMeshLines } from '@hillock/navigation/three';
import { getLevelGeometry } from '@hillock/physics';
import * as THREE from 'three';
import { OrbitControls } from 'three/addons/controls/OrbitControls.js';
import { createGame, type Game, SIZE, sendTo, setGate, stepGame } from './game';
import { GATE } from './level';

/** A press that moves farther than this many pixels is a drag. */
const CLICK = 5;

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const checkbox = document.querySelector('input') as HTMLInputElement;
const output = document.querySelector('output') as HTMLOutputElement;
const game = await createGame();
const agents = listAgents(game.crowd);

const renderer = new THREE.WebGLRenderer({ canvas, antialias: true });
const scene = new THREE.Scene();
scene.background = new THREE.Color('#191c38');
const sun = new THREE.DirectionalLight('#fff1dc', 2.2);
sun.position.set(-4, 9, 3);
const camera = new THREE.PerspectiveCamera(40, 1, 0.5, 300);
camera.position.set(3, 24, 29);
const controls = new OrbitControls(camera, canvas);
controls.target.set(0, -1.5, 0);

const paint = (color: string): THREE.Material =>
  new THREE.MeshLambertMaterial({ color, flatShading: true });
const triangles = new THREE.Float32BufferAttribute(getLevelGeometry(game.level).positions, 3);
const ground = new THREE.Mesh(
  new THREE.BufferGeometry().setAttribute('position', triangles),
  paint('#5d6590'),
);
const gate = new THREE.Mesh(new THREE.BoxGeometry(...GATE.size), paint('#c98a4b'));
gate.position.fromArray(GATE.center);
const scout = new THREE.Mesh(
  new THREE.BoxGeometry(...SIZE).translate(0, SIZE[1] / 2, 0),
  paint('#ff4d5e'),
);
const walker = new THREE.CapsuleGeometry(SIZE[0] / 2, 0.5, 3, 8).translate(0, 0.55, 0);
const walkers = new THREE.InstancedMesh(walker, paint('#ffe9c4'), agents.length);
walkers.frustumCulled = false;
const lines = createNavMeshLines();
scene.add(
  sun,
  new THREE.HemisphereLight('#dfe6ff', '#2b2f5c', 1.4),
  ground,
  gate,
  scout,
  walkers,
  lines,
);

const pressed = new THREE.Vector2();
canvas.addEventListener('pointerdown', ({ offsetX, offsetY }) => pressed.set(offsetX, offsetY));
canvas.addEventListener('pointerup', ({ offsetX, offsetY }) => {
  if (Math.hypot(offsetX - pressed.x, offsetY - pressed.y) > CLICK) return;
  const raycaster = new THREE.Raycaster();
  const [x, y] = [offsetX / canvas.clientWidth, offsetY / canvas.clientHeight];
  raycaster.setFromCamera(new THREE.Vector2(x * 2 - 1, 1 - y * 2), camera);
  const [hit] = raycaster.intersectObject(ground);
  if (hit) sendTo(game, hit.point.toArray());
});
checkbox.addEventListener('change', () => setGate(game, checkbox.checked));

new ResizeObserver(() => {
  renderer.setPixelRatio(devicePixelRatio);
  renderer.setSize(canvas.clientWidth, canvas.clientHeight, false);
  camera.aspect = canvas.clientWidth / canvas.clientHeight;
  camera.zoom = Math.min(camera.aspect / 1.7, 1);
  camera.updateProjectionMatrix();
}).observe(canvas);

const clock = createClock({ rate: 60 });
const matrix = new THREE.Matrix4();
let last = performance.now();
let drawn: Game['follower'] | undefined;
renderer.setAnimationLoop(() => {
  const now = performance.now();
  for (let steps = advanceClock(clock, (now - last) / 1000); steps > 0; steps--)
    stepGame(game, clock.dt);
  last = now;

  if (drawn !== game.follower)
    updateNavMeshLines(lines, game.navMesh, game.follower ? [game.follower] : []);
  drawn = game.follower;
  gate.visible = game.gate !== null;
  scout.position.fromArray(game.scout.position);
  let arrived = 0;
  agents.forEach((id, index) => {
    const agent = getAgent(game.crowd, id);
    walkers.setMatrixAt(index, matrix.makeTranslation(...agent.position));
    if (agent.arrived) arrived++;
  });
  walkers.instanceMatrix.needsUpdate = true;
  const doing = game.follower?.link ?? game.follower?.status ?? 'waiting';
  output.value = `${arrived} of ${agents.length} there. Scout: ${doing}`;
  controls.update();
  renderer.render(scene, camera);
});

Object.assign(window, { example: { game, camera } });
