// The game of Ski, which the Ski page and the studio both show.
import { advanceClock, createClock } from '@hillock/core';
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
import { element } from '../shell/dom';
import { reducedMotion } from '../shell/frames';
import { isMuted, playSound, setMuted, type Tone } from '../shell/sound';
import type { Stored } from '../shell/storage';
import { createControls } from './controls';
import { createOverlay, type MenuItem } from './overlay';
import { drawScene, type Scene } from './view';
import { burstWake, createWake, stepWake } from './wake';

/** A slope to ride. */
export interface Course {
  mod: Mod;
  sprites: ModSprites;
  seed: string;
  width: number;
  /** Where its best distance is kept, if for longer than the ride is open. */
  record?: Stored<{ best: number }>;
}

export interface Ride {
  start(course: Course): void;
  frame(elapsed: number): void;
  remove(): void;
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

/** Fills the window with a ride down `first`. `choices` follow the ride's own in its menu. */
export function createRide(first: Course, choices: MenuItem[]): Ride {
  const canvas = element('canvas');
  const root = document.body.appendChild(element('main', 'ride', canvas));
  const controls = createControls(root);
  const overlay = createOverlay(root, pause);
  const clock = createClock({ rate: RATE, maxSteps: RATE / 4 });
  const listening = new AbortController();
  addEventListener('blur', pause, { signal: listening.signal });

  const record = first.record ?? { values: { best: 0 }, save() {}, refresh() {} };
  let course = first;
  let scene = createScene(course, record.values.best);
  let state: 'riding' | 'paused' | 'crashed' = 'riding';
  let previous = poseOf(scene);
  let sinceCrash = 0;
  enter('riding');

  function start(next: Course): void {
    keepRecord();
    course = next;
    scene = createScene(course, record.values.best);
    previous = poseOf(scene);
    enter('riding');
  }

  function enter(next: typeof state): void {
    root.dataset.state = state = next;
    root.classList.toggle('wide', course.width > defaultSlopeOptions.width);
    controls.touch.setVisible(state === 'riding');
    if (state === 'riding') overlay.closeMenu();
  }

  function openMenu(title: string, detail: string, primary: MenuItem): void {
    const soundLabel = (): string => (isMuted() ? 'Sound: off' : 'Sound: on');
    const toggleSound = (): string => {
      setMuted(!isMuted());
      return soundLabel();
    };
    const items = [primary, ...choices, { label: soundLabel(), choose: toggleSound }];
    overlay.openMenu({ title, detail, items });
  }

  function pause(): void {
    if (state !== 'riding') return;
    keepRecord();
    enter('paused');
    openMenu('Paused', `Slope ${course.seed}`, { label: 'Resume', choose: () => enter('riding') });
  }

  function crash(event: RunEvent): void {
    const metres = Math.floor(event.distance);
    const isRecord = keepRecord() && scene.record > 0 && metres > Math.floor(scene.record);
    sinceCrash = 0;
    burstWake(scene.wake, scene.run, course.mod);
    playSound(THUD);
    rumble(controls.seats, 0, { duration: 0.25 });
    enter('crashed');
    const title = isRecord ? `New best: ${metres} m` : `${metres} m`;
    openMenu(title, describeCrash(event, course.mod), {
      label: 'Ski again',
      choose: () => start(course),
    });
  }

  /** Stores the distance and says so, unless this tab or another has done better. */
  function keepRecord(): boolean {
    record.refresh();
    if (scene.run.distance < record.values.best) return false;
    record.values.best = scene.run.distance;
    record.save();
    return true;
  }

  function step(): void {
    const { run } = scene;
    const wasBehind = run.distance < scene.record;
    previous = poseOf(scene);
    stepRun(run, { steer: steerToward(run, controls.readLean(1 / RATE)) }, 1 / RATE);
    stepWake(scene.wake, run, course.mod, 1 / RATE);
    if (wasBehind && run.distance > scene.record) playSound(CHIME);
    // Metre by metre, since a page can be closed at any moment.
    if (Math.floor(run.distance) > record.values.best) keepRecord();
    for (const event of drainEvents(run)) if (event.type === 'crashed') crash(event);
  }

  function readDevices(elapsed: number): void {
    controls.poll();
    const menu = readAnyMenu(controls.seats, elapsed);
    const wantsPause = takePress(controls.seats, 'pause');
    const lostPad = drainEvents(controls.seats).some(({ type }) => type === 'disconnected');
    if (state === 'riding') {
      if (wantsPause || lostPad) pause();
    } else if (state === 'paused' && (wantsPause || menu.back)) enter('riding');
    else overlay.steerMenu(menu, elapsed);
  }

  function frame(elapsed: number): void {
    readDevices(elapsed);
    if (state !== 'paused')
      for (let steps = advanceClock(clock, elapsed); steps > 0; steps--) step();

    const [x, y, heading] = poseOf(scene).map(
      (now, i) => previous[i] + (now - previous[i]) * clock.alpha,
    );
    sinceCrash += elapsed;
    const jolt = state === 'crashed' && !reducedMotion.matches ? 1 - sinceCrash / SHAKE_SECONDS : 0;
    const shake = Math.max(0, jolt) * Math.sin(sinceCrash * 70) * 0.12;
    drawScene(canvas, Object.assign(scene, { position: [x, y], heading, shake }));

    const { distance, skier } = scene.run;
    overlay.showFigures(distance, Math.max(scene.record, distance), Math.hypot(...skier.velocity));
    overlay.showHint(state === 'riding' && distance < HINT_METRES);
  }

  return {
    start,
    frame,
    remove() {
      listening.abort();
      controls.remove();
      root.remove();
    },
  };
}

function createScene({ mod, sprites, seed, width }: Course, record: number): Scene {
  const run = createRun({ mod, seed, width });
  const wake = createWake(run);
  return { mod, sprites, run, wake, position: [0, 0], heading: 0, record, shake: 0 };
}

function poseOf({ run: { skier } }: Scene): number[] {
  return [...skier.position, skier.heading];
}

function describeCrash({ kind, position, speed }: RunEvent, mod: Mod): string {
  const pace = `at ${Math.round(speed * 3.6)} km/h`;
  if (kind !== null) return `You hit the ${mod.objects[kind].name.replaceAll('_', ' ')} ${pace}.`;
  return `You went off the ${position[0] < 0.5 ? 'left' : 'right'} side ${pace}.`;
}
