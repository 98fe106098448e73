// Phaser loads the Tiled map that `ski-gen generate --clear-lane` wrote, and a run with the same
// seed and width rides it. The command is the `slope` script of this app's package.json.
import { advanceClock, createClock } from '@hillock/core';
import {
  createRun,
  defaultMod,
  drainEvents,
  getLaneCenter,
  type Run,
  steerToward,
  stepRun,
} from '@hillock/ski-gen';
import Phaser from 'phaser';

/** Pixels to a tile, which is a metre. */
const TILE = 16;

const status = document.querySelector('output') as HTMLOutputElement;

function preload(this: Phaser.Scene): void {
  this.load.tilemapTiledJSON('map', 'slope.tmj');
  this.load.spritesheet('slope', 'slope.tileset.png', { frameWidth: TILE });
  const skier = new Blob([defaultMod.textures[defaultMod.player.texture]], { type: 'image/png' });
  this.load.image('skier', URL.createObjectURL(skier));
}

function create(this: Phaser.Scene): void {
  const map = this.make.tilemap({ key: 'map' });
  map.createLayer('tiles', map.addTilesetImage('slope') as Phaser.Tilemaps.Tileset);
  const skier = this.add.image(0, 0, 'skier');
  const trees = map.createFromObjects('objects', {});
  this.cameras.main.setZoom(2).setBounds(0, 0, map.widthInPixels, map.heightInPixels);
  this.cameras.main.startFollow(skier, false, 1, 1, 0, -4 * TILE);

  const [{ value: seed }] = map.properties as { name: 'seed'; value: string }[];
  const run = createRun({ mod: defaultMod, seed, width: map.width });
  const clock = createClock({ rate: 60 });
  const keys = this.input.keyboard?.createCursorKeys();
  let isSteered = false;

  this.events.on('update', (_time: number, elapsed: number) => {
    const turn = Number(keys?.right.isDown ?? 0) - Number(keys?.left.isDown ?? 0);
    isSteered ||= turn !== 0;
    const steps = advanceClock(clock, elapsed / 1000);
    for (let i = 0; i < steps && run.distance < map.height - 1; i++) {
      const heading = isSteered ? turn * 0.7 : headingToLane(run);
      stepRun(run, { steer: steerToward(run, heading) }, clock.dt);
    }

    // A heading turns toward +x from downhill, which is anticlockwise. Phaser turns clockwise.
    const [x, y] = run.skier.position;
    skier.setPosition(x * TILE, y * TILE).setRotation(-run.skier.heading);
    status.value = `${run.crashed ? 'Crashed at ' : ''}${Math.floor(run.distance)} m`;
    for (const event of drainEvents(run)) {
      if (event.type === 'crashed') this.cameras.main.shake(200, 0.002);
    }
  });
  this.input.keyboard?.once('keydown-SPACE', () => location.reload());

  // To look at from the browser's console.
  Object.assign(window, { example: { scene: this, map, trees, skier, run } });
}

function headingToLane(run: Run): number {
  const [x, y] = run.skier.position;
  return (getLaneCenter(run, y + 5) - x) / 5;
}

new Phaser.Game({
  parent: 'game',
  width: 25 * TILE * 2,
  height: 15 * TILE * 2,
  pixelArt: true,
  // Otherwise Phaser shortens long frames, and a slow machine plays in slow motion.
  fps: { smoothStep: false },
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: { preload, create },
});
