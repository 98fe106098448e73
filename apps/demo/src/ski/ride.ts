// The game of Ski, which the Ski page and the studio both show.
import { advanceClock, type Clock, createClock } from '@hillock/core';
import { readAnyMenu, rumble, takePress } from '@hillock/input';
import {
  createRun,
  defaultSlopeOptions,
  drainEvents,
  type Mod,
  type RunEvent,
  steerToward,
  stepRun,
} from '@hillock/ski-gen';
import type { ModSprites } from '@hillock/ski-gen/dom';
import { vec2 } from 'gl-matrix';
import { element } from '../shell/dom';
import { reducedMotion } from '../shell/frames';
import { playSound, sound, type Tone } from '../shell/sound';
import type { Stored } from '../shell/storage';
import { type Controls, createControls } from './controls';
import type { MenuItem } from './menu';
import { createOverlay, type Overlay } from './overlay';
import { drawScene, type Scene } from './view';
import { burstWake, createWake, type Pose, poseOf, stepWake } from './wake';

/** A slope to ride. */
export interface Course {
  mod: Mod;
  sprites: ModSprites;
  seed: string;
  width: number;
  /** Where its best distance is kept, if for longer than the ride is open. */
  record?: Stored<{ best: number }>;
}

/** A ride on the screen. */
export interface Ride {
  readonly root: HTMLElement;
  readonly canvas: HTMLCanvasElement;
  readonly controls: Controls;
  readonly overlay: Overlay;
  readonly clock: Clock;
  readonly listening: AbortController;
  /** What follows the ride's own items in its menu. */
  readonly choices: MenuItem[];
  course: Course;
  scene: Scene;
  state: 'riding' | 'paused' | 'crashed';
  /** The skier before the last step. */
  previous: Pose;
  /** The greatest distance of any run on it. */
  best: number;
  sinceCrash: number;
}

const RATE = 120;
const HINT_METRES = 11;
const SHAKE_SECONDS = 0.35;

const THUD: Tone[] = [
  { wave: 'noise', from: 2400, to: 160, seconds: 0.45, volume: 0.5 },
  { wave: 'sine', from: 150, to: 45, seconds: 0.25, volume: 0.5 },
];
const CHIME: Tone[] = [659, 880, 1319].map((from, i) => ({
  wave: 'triangle',
  from,
  seconds: 0.25,
  volume: 0.2,
  delay: i * 0.08,
}));

/** Fills the window with a ride down `course`. */
export function createRide(course: Course, choices: MenuItem[]): Ride {
  const canvas = element('canvas');
  const root = document.body.appendChild(element('main', 'ride', canvas));
  const best = course.record?.values.best ?? 0;
  const scene = createScene(course, best);
  const ride: Ride = {
    root,
    canvas,
    controls: createControls(root),
    overlay: createOverlay(root, () => pause(ride)),
    clock: createClock({ rate: RATE, maxSteps: RATE / 4 }),
    listening: new AbortController(),
    choices,
    course,
    scene,
    state: 'riding',
    previous: poseOf(scene.run),
    best,
    sinceCrash: 0,
  };
  addEventListener('blur', () => pause(ride), { signal: ride.listening.signal });
  enter(ride, 'riding');
  return ride;
}

export function restartRide(ride: Ride, course: Course): void {
  keepRecord(ride);
  ride.course = course;
  ride.scene = createScene(course, ride.best);
  ride.previous = poseOf(ride.scene.run);
  enter(ride, 'riding');
}

/** Reads the devices, moves the ride on, and draws it. */
export function playRide(ride: Ride, elapsed: number): void {
  readDevices(ride, elapsed);
  const steps = ride.state === 'paused' ? 0 : advanceClock(ride.clock, elapsed);
  for (let i = 0; i < steps; i++) step(ride);
  ride.sinceCrash += elapsed;
  draw(ride);
}

export function removeRide({ listening, controls, root }: Ride): void {
  listening.abort();
  controls.remove();
  root.remove();
}

function readDevices(ride: Ride, elapsed: number): void {
  const { seats } = ride.controls;
  ride.controls.poll();
  const menu = readAnyMenu(seats, elapsed);
  const wantsPause = takePress(seats, 'pause');
  const lostPad = drainEvents(seats).some(({ type }) => type === 'disconnected');
  if (ride.state === 'riding') {
    if (wantsPause || lostPad) pause(ride);
  } else if (ride.state === 'paused' && (wantsPause || menu.back)) enter(ride, 'riding');
  else ride.overlay.menu.steer(menu, elapsed);
}

function step(ride: Ride): void {
  const { run, wake, mod, record } = ride.scene;
  const { dt } = ride.clock;
  const wasBehind = run.distance < record;
  ride.previous = poseOf(run);
  stepRun(run, { steer: steerToward(run, ride.controls.readLean(dt)) }, dt);
  stepWake(wake, run, mod, dt);
  if (wasBehind && run.distance > record) playSound(CHIME);
  // Metre by metre, since a page can be closed at any moment.
  if (Math.floor(run.distance) > ride.best) keepRecord(ride);
  for (const event of drainEvents(run)) if (event.type === 'crashed') crash(ride, event);
}

function draw({ canvas, overlay, scene, state, previous, clock, sinceCrash }: Ride): void {
  const { skier } = scene.run;
  const position = vec2.lerp([0, 0], previous.position, skier.position, clock.alpha);
  const heading = previous.heading + (skier.heading - previous.heading) * clock.alpha;
  const jolt = state === 'crashed' && !reducedMotion.matches ? 1 - sinceCrash / SHAKE_SECONDS : 0;
  const shake = Math.max(0, jolt) * Math.sin(sinceCrash * 70) * 0.12;
  drawScene(canvas, { ...scene, position, heading, shake });
  overlay.show(scene, state === 'riding' && scene.run.distance < HINT_METRES);
}

function pause(ride: Ride): void {
  if (ride.state !== 'riding') return;
  keepRecord(ride);
  enter(ride, 'paused');
  const resume = { label: 'Resume', choose: () => enter(ride, 'riding') };
  openMenu(ride, 'Paused', `Slope ${ride.course.seed}`, resume);
}

function crash(ride: Ride, event: RunEvent): void {
  const { run, wake, mod, record } = ride.scene;
  const metres = Math.floor(event.distance);
  keepRecord(ride);
  const isRecord = run.distance === ride.best && record > 0 && metres > Math.floor(record);
  ride.sinceCrash = 0;
  burstWake(wake, run, mod);
  playSound(THUD);
  rumble(ride.controls.seats, 0, { duration: 0.25 });
  enter(ride, 'crashed');
  const again = { label: 'Ski again', choose: () => restartRide(ride, ride.course) };
  openMenu(ride, `${isRecord ? 'New best: ' : ''}${metres} m`, describeCrash(event, mod), again);
}

function enter(ride: Ride, state: Ride['state']): void {
  ride.root.dataset.state = ride.state = state;
  ride.root.classList.toggle('wide', ride.course.width > defaultSlopeOptions.width);
  ride.controls.touch.setVisible(state === 'riding');
  if (state === 'riding') ride.overlay.menu.close();
}

function openMenu(ride: Ride, title: string, detail: string, primary: MenuItem): void {
  const soundLabel = (): string => (sound.values.muted ? 'Sound: off' : 'Sound: on');
  const toggleSound = (): string => {
    sound.set({ muted: !sound.values.muted });
    return soundLabel();
  };
  const items = [primary, ...ride.choices, { label: soundLabel(), choose: toggleSound }];
  ride.overlay.menu.open(title, detail, items);
}

/** Another tab may have done better since the record was read. */
function keepRecord(ride: Ride): void {
  const { record } = ride.course;
  record?.refresh();
  ride.best = Math.max(ride.best, record?.values.best ?? 0, ride.scene.run.distance);
  record?.set({ best: ride.best });
}

function createScene({ mod, sprites, seed, width }: Course, record: number): Scene {
  const run = createRun({ mod, seed, width });
  return { mod, sprites, run, wake: createWake(run), record };
}

function describeCrash({ kind, position, speed }: RunEvent, mod: Mod): string {
  const pace = `at ${Math.round(speed * 3.6)} km/h`;
  if (kind !== null) return `You hit the ${mod.objects[kind].name.replaceAll('_', ' ')} ${pace}.`;
  return `You went off the ${position[0] < 0.5 ? 'left' : 'right'} side ${pace}.`;
}
