// A character walks on whatever three.js draws, and rides a turntable.
import {
  addMesh,
  createBody,
  createLevel,
  createMesh,
  getBox,
  raycast,
  removeBox,
  setBoxSpin,
  shooterTuning,
  stepCharacter,
  stepLevel,
  teleportBody,
} from '@hillock/physics';
import { readThreeGeometry } from '@hillock/physics/three';
import * as three from 'three';
import { createIsland } from './island';
import { createView, onDroppedModel } from './view';

const { scene, camera, look, readInput, draw, figure, turntable } = createView();
const level = createLevel();
const body = createBody({ position: [0, 0, 2], size: [0.6, 1.8, 0.6] });

let model: three.Object3D = createIsland();
let ground = addMesh(level, { mesh: createMesh(readThreeGeometry(model)) });
const disc = addMesh(level, {
  mesh: createMesh(readThreeGeometry(turntable)),
  position: [4, 0.15, 2],
});
setBoxSpin(level, disc, 0.8);
turntable.position.fromArray(getBox(level, disc).bounds.center);
scene.add(model, turntable);

onDroppedModel((dropped) => {
  const mesh = createMesh(readThreeGeometry(dropped));
  removeBox(level, ground);
  ground = addMesh(level, { mesh });
  scene.remove(model).add(dropped);
  model = dropped;
  respawn();
});

/** Drops the body from above the middle of the level. */
function respawn(): void {
  const { center, size } = getBox(level, ground).bounds;
  teleportBody(body, [center[0], center[1] + size[1] / 2, center[2]]);
  body.velocity = [0, 0, 0];
}

function step(dt: number): void {
  stepLevel(level, dt);
  stepCharacter(level, body, readInput(), dt, shooterTuning);
  look.y += body.turned;
  const { center, size } = getBox(level, ground).bounds;
  if (body.position[1] < center[1] - size[1] / 2 - 10) respawn();

  turntable.quaternion.fromArray(getBox(level, disc).rotation);
  figure.position.fromArray(body.position);
  const eyes = figure.position.clone().setY(body.position[1] + 1.6);
  const back = new three.Vector3(0, 0, 1).applyEuler(look);
  const room = raycast(level, eyes.toArray(), back.toArray(), 7)?.distance ?? 7;
  camera.position.copy(eyes).addScaledVector(back, room * 0.9);
}

let last: number | undefined;
requestAnimationFrame(function frame(now) {
  step(Math.min((now - (last ?? now)) / 1000, 0.1));
  last = now;
  draw();
  requestAnimationFrame(frame);
});

Object.assign(window, { example: { body, look, step, draw } });
