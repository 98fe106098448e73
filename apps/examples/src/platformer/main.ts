// A small platformer. Open assets/level.tmj in Tiled to change the level.
import { advanceClock, createClock } from '@hillock/core';
import Phaser from 'phaser';
import { attachControls } from './controls';
import { createGame, findAll, type Game, stepGame } from './game';
import { createView, HEIGHT, loadPictures, WIDTH } from './view';

const MAP = new URL('./assets/level.tmj', import.meta.url).href;

const element = document.querySelector('main') as HTMLElement;
const status = document.querySelector('output') as HTMLOutputElement;
const readInput = attachControls(element);

function preload(this: Phaser.Scene): void {
  this.load.tilemapTiledJSON('map', MAP).text('map', MAP);
  loadPictures(this);
}

async function create(this: Phaser.Scene): Promise<void> {
  const game = await createGame(this.cache.text.get('map'));
  const view = createView(this, game);
  const clock = createClock({ rate: 60 });

  function tick(): void {
    const input = readInput(clock.dt);
    if (game.hasWon && input.dash) location.reload();
    view.react(stepGame(game, input, clock.dt));
  }

  this.events.on('update', (_time: number, milliseconds: number) => {
    const elapsed = Math.min(milliseconds / 1000, 0.25);
    for (let steps = advanceClock(clock, elapsed); steps > 0; steps--) tick();
    view.draw(elapsed, clock);
    const text = describe(game);
    if (status.value !== text) status.value = text;
  });

  // To look at from the browser's console.
  Object.assign(window, { example: { scene: this, game, view, tick } });
}

function describe({ map, touched, hint, hasWon, seconds }: Game): string {
  const gems = findAll(map, 'gem');
  const score = `${gems.filter((gem) => touched.has(gem)).length} of ${gems.length} gems`;
  if (hasWon) return `You win, in ${seconds.toFixed(1)} s with ${score}. Dash to play again`;
  return hint ? `${hint} · ${score}` : score;
}

new Phaser.Game({
  parent: element,
  width: WIDTH,
  height: HEIGHT,
  pixelArt: true,
  // Otherwise Phaser shortens long frames, and a slow machine plays in slow motion.
  fps: { smoothStep: false },
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: { preload, create },
});
