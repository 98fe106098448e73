// A character takes a hill. Hillock moves it and keeps the score, and Babylon.js draws.
import { advanceClock, createClock } from '@hillock/core';
import { createSeats, joinSeat, readInputs } from '@hillock/input';
import { attachInput } from '@hillock/input/dom';
import { createHill, drainEvents, isOnHill, resetHill, stepHill } from '@hillock/koth-hill';
import {
  type BoxOptions,
  createBody,
  createLevel,
  createTuning,
  interpolateBody,
  stepCharacter,
  teleportBody,
  type Vec3,
} from '@hillock/physics';
import { createStage } from './babylon-stage';

const START: Vec3 = [0, 0, 8];
const BOXES: (BoxOptions & { color: string })[] = [
  { center: [0, -1, 0], size: [24, 2, 22], color: '#58b368' },
  { center: [0, 1, -3], size: [7, 2, 7], color: '#8d86b8' },
  { center: [0, 1, 3], size: [3, 2, 5], ramp: '-z', color: '#c9b391' },
  { center: [0, 3, -5.5], size: [5, 2, 1], color: '#6a6399' },
  { center: [-4.5, 0.75, -3], size: [2, 1.5, 3], color: '#c9b391' },
  { center: [-6.5, 0.5, -3], size: [2, 1, 3], color: '#c9b391' },
  { center: [-8.5, 0.25, -3], size: [2, 0.5, 3], color: '#c9b391' },
  { center: [6.5, 1.85, -2], size: [3, 0.3, 3], kind: 'platform', color: '#5fb8ff' },
  { center: [7, 0.75, 5], size: [1.5, 1.5, 1.5], color: '#d98e4a' },
  { center: [-6, 0.75, 4], size: [1.5, 1.5, 1.5], color: '#d98e4a' },
];

const level = createLevel({ scenery: BOXES });
const body = createBody({ position: START, size: [0.9, 1.6, 0.9] });
const tuning = createTuning({ maxSpeed: 6, acceleration: 50, friction: 40, coyoteTime: 0.1 });
const hill = createHill({
  players: 1,
  winningScore: 3,
  // Its top is 5 cm above the stone, to be seen. Feet within 20 cm of the top are on it.
  center: [0, 1.8, -2.5],
  size: [5, 0.5, 5],
  moveEvery: Infinity,
});

const canvas = document.querySelector('canvas') as HTMLCanvasElement;
const status = document.querySelector('output') as HTMLOutputElement;
const seats = createSeats({
  splitKeyboard: false,
  bindings: { keyboard: { jump: ['Space', 'Mouse0'] } },
});
joinSeat(seats, 'keyboard');
attachInput(seats, { element: canvas });

function step(dt: number): void {
  const [input] = readInputs(seats, dt);
  stepCharacter(level, body, input, dt, tuning);
  stepHill(hill, isOnHill(hill, body) ? [0] : [], dt);

  for (const event of drainEvents(hill)) {
    if (event.type === 'captured') status.value = 'The hill is yours';
    if (event.type === 'scored') status.value = `${event.score} of ${hill.rules.winningScore}`;
    if (event.type === 'lost') status.value = 'Get back on the hill';
    if (event.type === 'won') status.value = 'You win! Jump off to restart';
  }
  if (body.position[1] < -20) {
    teleportBody(body, START);
    resetHill(hill);
    status.value = '';
  }
}

const { engine, scene, addBox, addCharacter } = createStage(canvas);
for (const box of BOXES) addBox(box, box.color);
const character = addCharacter(body.size, '#ff6b5e');
const freeHill = addBox(hill, '#fff6e5');
const heldHill = addBox(hill, '#ffd21f');

const clock = createClock({ rate: 60 });
engine.runRenderLoop(() => {
  const steps = advanceClock(clock, engine.getDeltaTime() / 1000);
  for (let i = 0; i < steps; i++) step(clock.dt);

  character.position.fromArray(interpolateBody(body, clock.alpha));
  freeHill.isVisible = hill.holder === null;
  heldHill.isVisible = hill.holder !== null;
  scene.render();
});

// To look at from the browser's console.
Object.assign(window, { example: { body, hill, scene, character } });
