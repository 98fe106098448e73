// The slope as a long map, cut into columns that are read from left to right.
import { defaultSlopeOptions, generateSlope, type Mod, type Slope } from '@hillock/ski-gen';
import type { ModSprites } from '@hillock/ski-gen/dom';
import { fitCanvas } from '../ski/canvas';

/** The share of all cells that each kind takes, indexed as the mod's kinds are. */
export interface Shares {
  tiles: number[];
  objects: number[];
}

export interface MapView {
  mod: Mod;
  sprites: ModSprites;
  seed: string;
  width: number;
  /** The first row shown. */
  from: number;
}

/** Enough for a share to be right to about half a percent. */
const SAMPLE_CELLS = 40_000;
const MAX_CELLS_A_COLUMN = 80_000;
/** In CSS pixels. */
const [TILE, GAP, LABEL] = [16, 10, 20];

/** Draws the rows that a ride would meet, and measures them. */
export function drawMap(canvas: HTMLCanvasElement, view: MapView): Shares {
  const { mod, sprites, seed, width, from } = view;
  const context = fitCanvas(canvas);
  const { tile, label, pitch, margin, columns, rows } = layOut(canvas, width);
  const end = from + columns * rows;
  const length = Math.max(end, endOfSample(width));
  const slope = generateSlope({ mod, seed, width, length, clearLane: true });

  const leftOf = (column: number): number => Math.round(margin + column * pitch);
  function stamp(sprite: CanvasImageSource, x: number, y: number): void {
    if (y < from || y >= end) return;
    const left = Math.floor(leftOf(Math.floor((y - from) / rows)) + x * tile);
    const top = Math.floor(label + ((y - from) % rows) * tile);
    context.drawImage(sprite, left, top, Math.ceil(tile), Math.ceil(tile));
  }

  context.clearRect(0, 0, canvas.width, canvas.height);
  context.imageSmoothingEnabled = tile < TILE;
  for (let y = from; y < end; y++) {
    for (let x = 0; x < width; x++) stamp(sprites.tiles[slope.tiles[y * width + x]], x, y);
  }
  for (const { kind, x, y } of slope.objects) stamp(sprites.objects[kind], x - 0.5, y - 0.5);
  stamp(sprites.player, Math.floor(width / 2), 0);

  const { color, fontFamily } = getComputedStyle(canvas);
  Object.assign(context, { fillStyle: color, font: `700 ${label * 0.6}px ${fontFamily}` });
  // Narrow columns take turns to be labelled.
  const every = Math.ceil((label * 2.5) / pitch);
  for (let column = 0; column < columns; column += every) {
    context.fillText(`${from + column * rows} m`, leftOf(column), label * 0.7);
  }
  return measureShares(slope, mod);
}

/** In the canvas's pixels. `label` is the labels' height, and `pitch` is from column to column. */
function layOut(canvas: HTMLCanvasElement, width: number) {
  const [gap, label] = [GAP, LABEL].map((size) => Math.round(size * devicePixelRatio));
  const room = canvas.width / width;
  // A small, sharp screen can show the art at half size, and so four times as much of the slope.
  const zoom = Math.floor(devicePixelRatio / (canvas.clientHeight < 400 ? 2 : 1));
  const tile = Math.min(TILE * Math.max(1, zoom), room < 1 ? room : Math.floor(room));
  const pitch = width * tile + gap;
  const columns = Math.max(1, Math.floor((canvas.width + gap) / pitch));
  const fitting = Math.floor((canvas.height - label) / tile);
  const rows = Math.max(1, Math.min(fitting, Math.ceil(MAX_CELLS_A_COLUMN / width)));
  return { tile, label, pitch, columns, rows, margin: (canvas.width - columns * pitch + gap) / 2 };
}

function endOfSample(width: number): number {
  return defaultSlopeOptions.clearRows + Math.ceil(SAMPLE_CELLS / width);
}

/** Over the same rows wherever the map is scrolled to, and without the bare ones at the top. */
function measureShares({ width, tiles, objects }: Slope, mod: Mod): Shares {
  const first = defaultSlopeOptions.clearRows;
  const end = endOfSample(width);
  const each = 1 / ((end - first) * width);
  const shares = { tiles: mod.tiles.map(() => 0), objects: mod.objects.map(() => 0) };
  for (const kind of tiles.subarray(first * width, end * width)) shares.tiles[kind] += each;
  for (const { kind, y } of objects) if (y < end) shares.objects[kind] += each;
  return shares;
}
