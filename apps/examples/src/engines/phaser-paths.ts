// Click to walk. The grid is made from a Phaser tile map, and works in the map's own pixels.
import {
  cellToWorld,
  createGridFromRows,
  createPathFollower,
  findPath,
  followPath,
  getCost,
  hasArrived,
  smoothPath,
  type Vec2,
  worldToCell,
} from '@hillock/navigation';
import Phaser from 'phaser';

const TILE = 40;
/** Pixels a second, on grass. */
const SPEED = 280;

/** A cost of 0 is blocked. */
const TERRAIN = [
  { sign: '.', cost: 1, color: 0x58b368, trim: 0x51a861 },
  { sign: ',', cost: 5, color: 0x8a6642, trim: 0x7f5d3b },
  { sign: '~', cost: 0, color: 0x4a9be0, trim: 0x4593d6 },
  { sign: '#', cost: 0, color: 0x6a6399, trim: 0x474273 },
];
const MAP = [
  '........#......~~.......',
  '........#......~~.......',
  '..####..#...............',
  '..#..#..#......~~...##..',
  '..####..#..#...~~...##..',
  '........#..#..~~~.......',
  '...,,,..#..#..~~,,,,....',
  '..,,,,,....#..~~,,,,,...',
  '..,,,,,....#..,,,,,,,...',
  '...,,,.....#..~~,,,,....',
  '...........#..~~....####',
  '...........#..~~........',
];

const status = document.querySelector('output') as HTMLOutputElement;

function create(this: Phaser.Scene): void {
  const map = createMap(this);
  const costs = map.layer.data.map((row) => row.map((tile) => TERRAIN[tile.index].cost));
  const grid = createGridFromRows(costs, { cellSize: TILE });

  const position = cellToWorld(grid, [1, 10]);
  let follower = createPathFollower([]);
  const route = this.add.graphics();
  const walker = this.add.circle(...position, TILE * 0.35, 0xff6b5e).setStrokeStyle(3, 0xfff6e5);

  this.input.on('pointerdown', ({ worldX, worldY }: Phaser.Input.Pointer) => {
    const goal = worldToCell(grid, [worldX, worldY]);
    // With `partial`, a click on a wall or in the water leads as near to it as one can get.
    const path = findPath(grid, worldToCell(grid, position), goal, { partial: true });
    if (!path.ok) return;

    const waypoints = smoothPath(grid, path.cells).map((cell) => cellToWorld(grid, cell));
    follower = createPathFollower(waypoints);
    drawRoute(route, waypoints);
    status.value = path.partial ? 'As near as it gets' : `Cost ${path.cost.toFixed(1)}`;
  });

  this.events.on('update', (_time: number, elapsed: number) => {
    const speed = SPEED / getCost(grid, ...worldToCell(grid, position));
    followPath(follower, position, speed, Math.min(elapsed / 1000, 0.25), position);
    walker.setPosition(...position);
    if (hasArrived(follower)) route.clear();
  });

  // To look at from the browser's console.
  Object.assign(window, { example: { scene: this, map, walker } });
}

/** A map loaded from Tiled would do as well: only `map.layer.data` is read. */
function createMap(scene: Phaser.Scene): Phaser.Tilemaps.Tilemap {
  const pen = scene.make.graphics({}, false);
  for (const [index, { color, trim }] of TERRAIN.entries()) {
    pen.fillStyle(trim).fillRect(index * TILE, 0, TILE, TILE);
    pen.fillStyle(color).fillRoundedRect(index * TILE + 2, 2, TILE - 4, TILE - 4, 6);
  }
  pen.generateTexture('terrain', TERRAIN.length * TILE, TILE).destroy();

  const data = MAP.map((row) => [...row].map((sign) => TERRAIN.findIndex((t) => t.sign === sign)));
  const map = scene.make.tilemap({ data, tileWidth: TILE, tileHeight: TILE });
  map.createLayer(0, map.addTilesetImage('terrain') as Phaser.Tilemaps.Tileset);
  return map;
}

function drawRoute(pen: Phaser.GameObjects.Graphics, waypoints: Vec2[]): void {
  pen.clear().lineStyle(4, 0xffd21f).fillStyle(0xffd21f).beginPath();
  for (const [x, y] of waypoints) pen.lineTo(x, y);
  pen.strokePath();
  for (const [x, y] of waypoints) pen.fillCircle(x, y, 6);
}

new Phaser.Game({
  parent: 'game',
  width: MAP[0].length * TILE,
  height: MAP.length * TILE,
  // Otherwise Phaser shortens long frames, and a slow machine plays in slow motion.
  fps: { smoothStep: false },
  scale: { mode: Phaser.Scale.FIT, autoCenter: Phaser.Scale.CENTER_BOTH },
  scene: { create },
});
