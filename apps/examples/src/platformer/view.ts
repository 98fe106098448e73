// Draws the game with Phaser, which loads the same Tiled map for its pictures.
import {
  createAnimator,
  crossFade,
  readSpriteSheet,
  spriteFrameAt,
  stepAnimator,
} from '@hillock/animation';
import { type Body, getBox, interpolateBody } from '@hillock/physics';
import type { TiledObject } from '@hillock/physics/tiled';
import Phaser from 'phaser';
import sheetJson from './assets/sprites.json';
import type { Game } from './game';

export interface View {
  readonly fox: Phaser.GameObjects.Image;
  /** Starts the effects of one tick. */
  react(touched: readonly TiledObject[]): void;
  /** Draws a frame that is `elapsed` seconds after the last. */
  draw(elapsed: number, clock: { alpha: number; dt: number }): void;
}

export const [WIDTH, HEIGHT] = [400, 225];

const PICTURES = {
  tiles: new URL('./assets/tiles.png', import.meta.url),
  sprites: new URL('./assets/sprites.png', import.meta.url),
  sky: new URL('./assets/sky.png', import.meta.url),
  far: new URL('./assets/far.png', import.meta.url),
  near: new URL('./assets/near.png', import.meta.url),
};
/** How fast each backdrop scrolls, beside the map. */
const PARALLAX = { far: 0.1, near: 0.3 };
const POSES = ['idle', 'run', 'jump', 'fall', 'wall', 'ladder', 'dash', 'cheer'];
const BURSTS: Record<string, number> = { gem: 0xff6fb5, checkpoint: 0x3fc7d6, goal: 0xffd21f };

const sheet = readSpriteSheet(sheetJson);

export function loadPictures(scene: Phaser.Scene): void {
  for (const [key, url] of Object.entries(PICTURES)) scene.load.image(key, url.href);
}

export function createView(scene: Phaser.Scene, game: Game): View {
  const { hero, map } = game;
  const toScreen = ([x, y]: readonly number[]): [number, number] => [
    x * map.pixelsPerMetre,
    (map.height - y) * map.pixelsPerMetre,
  ];
  const addSprite = (position: readonly number[], clip: string): Phaser.GameObjects.Image =>
    scene.add
      .image(...toScreen(position), 'sprites', sheet.clips[clip].frames[0])
      .setOrigin(0.5, 1);

  sheet.frames.forEach(({ x, y, width, height }, index) => {
    scene.textures.get('sprites').add(index, 0, x, y, width, height);
  });
  const scrollBackdrops = addScenery(scene);
  const things = map.objects
    .filter((object) => object.class in BURSTS)
    .map((object) => ({ object, image: addSprite(object.position, object.class) }));
  const lifts = game.lifts.map((lift) => addSprite(lift.object.position, 'lift').setOrigin(0.5));
  const fox = addSprite(hero.position, 'idle');
  const animator = createAnimator({
    states: Object.fromEntries(POSES.map((pose) => [pose, { clip: sheet.clips[pose] }])),
  });
  const camera = scene.cameras.main.startFollow(fox, true, 0.12, 0.1, 0, 24).setDeadzone(16, 32);
  let squash = 0;
  let time = 0;
  let dashTicks = 0;
  let sink = 0;

  function react(touched: readonly TiledObject[]): void {
    const feet = toScreen(hero.position);
    if (hero.jumped || hero.landed) {
      squash = hero.jumped ? -0.25 : 0.3;
      puff(scene, feet, 0xfff6e5, 5);
    }
    if (hero.mode === 'dash' && dashTicks++ % 3 === 0) leaveGhost(fox, feet);
    for (const object of touched) {
      if (object.class === 'water') camera.flash(300, 127, 208, 240);
      else
        puff(
          scene,
          [feet[0], feet[1] - 12],
          BURSTS[object.class],
          object.class === 'goal' ? 60 : 12,
        );
    }
  }

  function draw(elapsed: number, { alpha, dt }: { alpha: number; dt: number }): void {
    time += elapsed;
    squash *= 0.5 ** (elapsed / 0.06);
    const isResting = hero.mode === 'ladder' && hero.velocity.every((part) => part === 0);
    crossFade(animator, choosePose(game), { fade: 0 });
    stepAnimator(animator, isResting ? 0 : elapsed);
    fox.setFrame(animator.frame).setScale(1 + squash, 1 - squash);
    sink += (heightAboveSlope(hero) - sink) * (1 - 0.5 ** (elapsed / 0.02));
    const [heroX, heroY] = interpolateBody(hero, alpha);
    fox.setPosition(...toScreen([heroX, heroY - sink]));
    if (Math.abs(hero.velocity[0]) > 0.1) fox.setFlipX(hero.velocity[0] < 0);

    game.lifts.forEach(({ id, speed }, i) => {
      const [x, y] = getBox(game.level, id).center;
      lifts[i].setPosition(...toScreen([x - speed * dt * (1 - alpha), y]));
    });
    for (const { object, image } of things) {
      const isTouched = game.touched.has(object);
      const clip = isTouched && object.class === 'checkpoint' ? 'reached' : object.class;
      image.setFrame(spriteFrameAt(sheet.clips[clip], time + object.position[0] / 7));
      image.setVisible(!(isTouched && clip === 'gem'));
    }
    scrollBackdrops();
  }

  return { fox, react, draw };
}

function choosePose({ hero, hasWon }: Game): string {
  if (hero.mode === 'air') return hero.velocity[1] > 0 ? 'jump' : 'fall';
  if (hero.mode !== 'ground') return hero.mode;
  return Math.abs(hero.velocity[0]) > 0.5 ? 'run' : hasWon ? 'cheer' : 'idle';
}

/** A box rests on a slope by its corner, so the middle of its feet is this far above the ground. */
function heightAboveSlope({ contacts, size, grounded }: Body): number {
  const ground = contacts.findLast((contact) => contact.side === 'ground');
  return grounded && ground ? (Math.abs(ground.normal[0] / ground.normal[1]) * size[0]) / 2 : 0;
}

/** Adds the backdrops and the tiles, and gives a function that scrolls the backdrops. */
function addScenery(scene: Phaser.Scene): () => void {
  scene.add.image(0, 0, 'sky').setOrigin(0).setScrollFactor(0);
  const backdrops = Object.entries(PARALLAX).map(([key, rate]) => ({
    rate,
    sprite: scene.add.tileSprite(0, 0, WIDTH, 256, key).setOrigin(0).setScrollFactor(0),
  }));
  const tilemap = scene.make.tilemap({ key: 'map' });
  const tileset = tilemap.addTilesetImage('tiles') as Phaser.Tilemaps.Tileset;
  for (const { name } of tilemap.layers)
    tilemap.createLayer(name, tileset).setDepth(name === 'Water' ? 1 : 0);
  const camera = scene.cameras.main.setBounds(0, 0, tilemap.widthInPixels, tilemap.heightInPixels);

  return () => {
    for (const { rate, sprite } of backdrops) {
      sprite.tilePositionX = Math.round(camera.scrollX * rate);
      sprite.y = Math.round(((120 - camera.scrollY) * rate) / 2);
    }
  };
}

/** Throws a few coloured pixels from a point. */
function puff(scene: Phaser.Scene, [x, y]: number[], color: number, count: number): void {
  for (let i = 0; i < count; i++) {
    const speck = scene.add.rectangle(x, y - 1, 2, 2, color);
    const reach = (6 + count) * Phaser.Math.FloatBetween(0.4, 1);
    const angle = Phaser.Math.FloatBetween(0, Math.PI);
    scene.tweens.add({
      targets: speck,
      x: x + Math.cos(angle) * reach,
      y: y - Math.sin(angle) * reach,
      alpha: { value: 0, ease: 'Cubic.easeIn' },
      duration: 250 + count * 15,
      ease: 'Cubic.easeOut',
      onComplete: () => speck.destroy(),
    });
  }
}

/** Leaves a fading copy of a sprite at a point. */
function leaveGhost(sprite: Phaser.GameObjects.Image, [x, y]: number[]): void {
  const { scene, frame, flipX } = sprite;
  const ghost = scene.add.image(x, y, 'sprites', frame.name).setOrigin(0.5, 1).setFlipX(flipX);
  const onComplete = (): void => ghost.destroy();
  scene.tweens.add({ targets: ghost.setAlpha(0.3), alpha: 0, duration: 200, onComplete });
}
