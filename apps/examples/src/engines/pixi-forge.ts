// A sprite clip swings a hammer, its marker throws particles, and a menu changes both.
import {
  createClipPlayer,
  createSpriteClip,
  drainEvents,
  spriteFrameAt,
  stepClipPlayer,
} from '@hillock/animation';
import {
  confettiPreset,
  createEffect,
  createEmitter,
  createParticles,
  type Effect,
  setEmitterRate,
  sparksPreset,
  spawnBurst,
  stepEmitter,
  stepParticles,
} from '@hillock/particles';
import { createUi, getValue, layoutPanels, type Panel, setWidgets } from '@hillock/ui';
import { attachUi } from '@hillock/ui/dom';
import { Application } from 'pixi.js';
import { createMenuView } from './pixi-menu';
import { createParticleView } from './pixi-particles';
import { ANVIL, createSmithy, HEARTH } from './pixi-smithy';

const swing = createSpriteClip({
  durations: [0.12, 0.1, 0.35, 0.05, 0.3],
  markers: [{ name: 'strike', frame: 4 }],
});
const player = createClipPlayer(swing);

const FIRE_RATE = 160;
const particles = createParticles({ capacity: 2000 });
const fire = createEmitter({
  position: HEARTH,
  rate: FIRE_RATE,
  prewarm: 2,
  shape: { type: 'cone', angle: 0.15, radius: 0.4 },
  lifetime: [0.5, 1.3],
  speed: [0.4, 1.2],
  acceleration: [0, 1, 0],
  startSize: [0.4, 0.65],
  endSize: 0.05,
  gradient: [
    [0, '#fb43'],
    [0.4, '#f518'],
    [1, '#a120'],
  ],
});
const EFFECTS: Record<string, Effect> = {
  Sparks: createEffect({ ...sparksPreset, startSize: [0.08, 0.14] }),
  Confetti: createEffect(confettiPreset),
};

const MENU: Panel = {
  scaling: { size: [960, 500] },
  padding: 32,
  children: [
    {
      anchor: 'left',
      width: 260,
      height: 'fit',
      layout: 'grid',
      columns: 1,
      rowHeight: 52,
      gap: 10,
      children: [
        { id: 'effect', label: 'Throw', role: 'choice', options: Object.keys(EFFECTS) },
        { id: 'speed', label: 'Speed', role: 'slider', max: 3, step: 0.25, defaultValue: 1 },
        { id: 'fire', label: 'Fire', role: 'toggle', defaultValue: true },
        { id: 'strike', label: 'Strike now' },
      ],
    },
  ],
};

const element = document.querySelector('main') as HTMLElement;
const status = document.querySelector('output') as HTMLOutputElement;
const ui = createUi();
// This feeds the ui its pointers and keys, and shows the menu to screen readers.
const page = attachUi(ui, { element, label: 'Forge' });
let strikes = 0;

function strike(): void {
  spawnBurst(particles, EFFECTS[String(getValue(ui, 'effect'))], { position: ANVIL, count: 80 });
  status.value = `Strikes: ${++strikes}`;
}

function step(dt: number): void {
  for (const event of drainEvents(ui)) {
    if (event.type === 'activated' && event.id === 'strike') strike();
  }
  const viewport = page.measure();
  setWidgets(ui, layoutPanels(MENU, viewport.screen, viewport));
  page.update();
  player.speed = Number(getValue(ui, 'speed'));
  setEmitterRate(fire, getValue(ui, 'fire') ? FIRE_RATE : 0);

  stepParticles(particles, dt);
  stepEmitter(fire, particles, dt);
  stepClipPlayer(player, dt);
  for (const event of drainEvents(player)) {
    if (event.type === 'marker') strike();
  }
}

async function start(): Promise<void> {
  const app = new Application();
  await app.init({
    resizeTo: element,
    background: '#232a56',
    antialias: true,
    resolution: devicePixelRatio,
    autoDensity: true,
  });
  element.prepend(app.canvas);

  const { world, hammer, hammerFrames } = createSmithy(app.renderer);
  const particleView = createParticleView(particles);
  const menuView = createMenuView(ui);
  world.addChild(particleView.container);
  app.stage.addChild(world, menuView.container);

  app.ticker.add(({ deltaMS }) => {
    step(deltaMS / 1000);

    // The world is in metres with y up, so the presets need no converting.
    const { width, height } = app.screen;
    const pixelsPerMetre = Math.min(width / 9.6, height / 5);
    world.scale.set(pixelsPerMetre, -pixelsPerMetre);
    world.position.set(width * 0.55, height * 0.85);
    hammer.texture = hammerFrames[spriteFrameAt(swing, player.time)];
    particleView.update();
    menuView.update();
  });

  // To look at from the browser's console.
  Object.assign(window, { example: { app, particles, hammer, hammerFrames } });
}

// Not a top-level await: PixiJS loads parts of itself on demand, and a bundle can deadlock on one.
start();
