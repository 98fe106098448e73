// The page of a 3D game. Each frame reads the devices, moves the game on, and draws.
import type { ArenaMode } from '@hillock/arena';
import { takePress } from '@hillock/input';
import { attachInput, createTouchControls, type TouchControls } from '@hillock/input/dom';
import { layoutPanels, setWidgets, type Widget } from '@hillock/ui';
import { attachUi } from '@hillock/ui/dom';
import { element } from '../shell/dom';
import { runFrames } from '../shell/frames';
import { createArenaSeats, touchButtonsFor } from './controls';
import { directFrame } from './director';
import { createPage, type Lobby, type Page } from './page';
import { describeScreen, FOOTNOTE_HEIGHT, isAtControls, pause, steerScreen } from './screen';
import { settings } from './settings';
import { averageInto, describeTiming } from './timing';
import { createView } from './views';
import { createStage, type Stage } from './world/stage';
import { createWorld } from './world/world';

const NO_WEBGL = `<main class="apology">
  <h1 class="title">No 3D here</h1>
  <p>This game needs WebGL 2, which this browser has switched off or lacks. Skiing works without it.</p>
  <p>
    <a class="button primary" href="../ski/index.html">Go skiing</a>
    <a class="button" href="../index.html">Home</a>
  </p>
</main>`;

export function runPage(lobby: Lobby): void {
  const canvas = document.body.appendChild(element('canvas', 'stage'));
  const stage = createStage(canvas, settings.values.graphics === 'full');
  if (stage) runGame(lobby, canvas, stage);
  else document.body.innerHTML = NO_WEBGL;
}

function runGame(lobby: Lobby, canvas: HTMLCanvasElement, stage: Stage): void {
  const seats = createArenaSeats(lobby.maxPeople);
  const page = createPage(lobby, seats);
  const devices = attachInput(seats, { element: canvas, storageKey: 'hillock.input' });
  const overlay = attachUi(page.ui, {
    element: canvas,
    theme: true,
    keys: false,
    label: document.title,
  });
  const updateTouch = attachTouch(page);
  const world = createWorld(stage);
  const director = { page, world, wholeScreen: createView() };
  const timing = { frame: 0, step: 0, script: 0, draw: 0, drawCalls: 0 };
  const addTiming = averageInto(timing);
  listenToBrowser(page, canvas);
  // For the console, and for the browser tests.
  const hillock = { page, renderer: stage.renderer, timing, shot: {} };
  Object.assign(window, { hillock });

  const widgets: Widget[] = [];
  runFrames((elapsed) => {
    const started = performance.now();
    const viewport = overlay.measure();
    page.time += elapsed;
    page.wide = viewport.screen.width > viewport.screen.height;
    devices.poll();
    lobby.update?.(page, elapsed);
    steerScreen(page, elapsed);
    if (takePress(seats, 'showRoutes')) world.showsRoutes = !world.showsRoutes;
    // The frame times have a strip of their own, so that they cover nothing.
    const footnote = settings.values.timing ? describeTiming(timing) : null;
    const height = viewport.screen.height - (footnote ? FOOTNOTE_HEIGHT : 0);
    const shot = directFrame(director, { ...viewport.screen, height }, elapsed);
    hillock.shot = shot;
    const panels = describeScreen(page, footnote);
    setWidgets(page.ui, layoutPanels(panels, viewport.screen, viewport, widgets));
    overlay.update();
    devices.setPointerLock(isAimingWith(page, 'keyboard'));
    updateTouch();

    const drawing = performance.now();
    const drawCalls = world.draw(shot.arena, shot.views, settings.values.graphics === 'fast');
    const draw = performance.now() - drawing;
    const script = drawing - started;
    addTiming({ frame: elapsed * 1000, step: shot.stepTime, script, draw, drawCalls });
  });
}

/** Returns what to call each frame. Each mode has buttons of its own. */
function attachTouch(page: Page): () => void {
  let shown: { mode: ArenaMode; touch: TouchControls } | undefined;
  return () => {
    const { mode } = page.lobby;
    if (shown?.mode !== mode) {
      shown?.touch.remove();
      shown = { mode, touch: createTouchControls(page.seats, { buttons: touchButtonsFor(mode) }) };
    }
    shown.touch.setVisible(isAimingWith(page, 'touch'));
  };
}

function isAimingWith(page: Page, device: string): boolean {
  return page.seats.list.some((seat, i) => seat.device === device && isAtControls(page, i));
}

function listenToBrowser(page: Page, canvas: HTMLCanvasElement): void {
  document.addEventListener('visibilitychange', () => pause(page));
  // three.js rebuilds what it needs when the context comes back.
  canvas.addEventListener('webglcontextlost', () => pause(page));
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    event.preventDefault();
    page.lobby.drop?.(page, [...(event.dataTransfer?.files ?? [])]);
  });
}
