// Draws a run from above on a 2D canvas.
import { createRandom, nextInt } from '@hillock/core';
import { getRow, type Mod, type Run } from '@hillock/ski-gen';
import type { ModSprites } from '@hillock/ski-gen/dom';
import { fitCanvas } from './canvas';
import type { Pose, Wake } from './wake';

export interface Scene {
  mod: Mod;
  sprites: ModSprites;
  run: Run;
  wake: Wake;
  /** The distance to beat, or 0. */
  record: number;
}

/** A scene, with the skier's pose between the last two steps. */
interface Frame extends Scene, Pose {
  /** Metres by which the view is jolted sideways. */
  shake: number;
}

/** The context draws in the screen's pixels, with the slope's top left corner at 0, 0. */
interface Camera {
  context: CanvasRenderingContext2D;
  /** Pixels across a tile, and across one pixel of 16 × 16 art. */
  tile: number;
  dot: number;
  /** The cells in view; `right` and `bottom` are just past it. */
  left: number;
  right: number;
  top: number;
  bottom: number;
}

const COLUMNS_IN_VIEW = 7;
const ROWS_IN_VIEW = 16;
const MOST_ROWS_IN_VIEW = 100;
const ROWS_ABOVE_SKIER = 3.5;
const METRES_BETWEEN_MARKS = 100;
const [INK, CORAL, PAPER] = ['#191c38', '#ff6b5e', '#fff6e5'];

export function drawScene(canvas: HTMLCanvasElement, scene: Frame): void {
  const camera = aimCamera(canvas, scene);
  const { context, tile, left, right, top, bottom } = camera;
  const { run, sprites } = scene;
  const first = Math.max(top, 0);
  const rows = Array.from({ length: bottom - first }, (_, i) => getRow(run, first + i));

  for (let y = top; y < bottom; y++) {
    const tiles = rows[y - first]?.tiles;
    for (let x = left; x < right; x++)
      stamp(camera, sprites.tiles[tiles?.[x] ?? scene.mod.ground], x, y);
  }
  drawMarks(camera, scene);
  drawTracks(camera, scene);
  for (const { objects } of rows) {
    for (const { kind, x, y } of objects) {
      if (x > left && x < right) stamp(camera, sprites.objects[kind], x - 0.5, y - 0.5);
    }
  }
  drawThicket(camera, scene);
  drawEdges(camera, scene);
  drawSpray(camera, scene);

  context.translate(Math.round(scene.position[0] * tile), Math.round(scene.position[1] * tile));
  context.rotate(-scene.heading + (run.crashed ? 1.9 : 0));
  stamp(camera, sprites.player, -0.5, -0.5);
}

function aimCamera(canvas: HTMLCanvasElement, { position, run, shake }: Frame): Camera {
  const context = fitCanvas(canvas);
  const { width, height } = canvas;
  // Whole multiples of 16 keep every pixel of the art the same size.
  const dots = Math.min(
    Math.round(height / ROWS_IN_VIEW / 16),
    Math.floor(width / COLUMNS_IN_VIEW / 16),
  );
  const dot = Math.max(1, dots);
  const tile = dot * 16;
  const half = width / tile / 2;
  const margin = Math.min(half - 1, run.width / 2);
  const fits = run.width <= half * 2;
  const centre = fits ? run.width / 2 : Math.min(Math.max(position[0], margin), run.width - margin);
  const x = Math.round((centre - half + shake) * tile);
  const y = Math.round(position[1] * tile) - ROWS_ABOVE_SKIER * tile;
  context.resetTransform();
  context.clearRect(0, 0, width, height);
  context.translate(-x, -y);
  const top = Math.floor(y / tile);
  const bottom = Math.min(Math.ceil((y + height) / tile), top + MOST_ROWS_IN_VIEW);
  const [left, right] = [Math.floor(x / tile), Math.ceil((x + width) / tile)];
  return { context, tile, dot, left, right, top, bottom: Math.max(bottom, 0) };
}

function stamp({ context, tile }: Camera, sprite: CanvasImageSource, x: number, y: number): void {
  context.drawImage(sprite, x * tile, y * tile, tile, tile);
}

function drawMarks(camera: Camera, { run, record }: Frame): void {
  const { context, tile, dot, top, bottom } = camera;
  function line(y: number, label: string, color: string): void {
    if (y < top || y > bottom) return;
    const at = Math.round(y * tile);
    context.fillStyle = color;
    for (let x = 0; x < run.width * tile; x += 4 * dot) context.fillRect(x + dot, at, 2 * dot, dot);
    context.font = `italic 900 ${5 * dot}px system-ui, sans-serif`;
    context.fillText(label, Math.max(0, camera.left + 1) * tile + 3 * dot, at + 7 * dot);
  }
  const mark = Math.floor(bottom / METRES_BETWEEN_MARKS) * METRES_BETWEEN_MARKS;
  line(mark, mark ? `${mark} m` : 'START', `${INK}66`);
  if (record > 0) line(record, 'BEST', CORAL);
}

function drawTracks({ context, tile, dot }: Camera, { wake, position, heading }: Frame): void {
  const points = [...wake.tracks.slice(0, -1), { position, heading }];
  Object.assign(context, { strokeStyle: '#2a3f7a38', lineWidth: dot * 1.4, lineJoin: 'round' });
  for (const side of [-0.125, 0.125]) {
    context.beginPath();
    for (const { position, heading } of points) {
      const [x, y] = position;
      context.lineTo((x + side * Math.cos(heading)) * tile, (y - side * Math.sin(heading)) * tile);
    }
    context.stroke();
  }
}

/** The mod's objects beyond the edges. Each cell is its own seed, so it looks alike in every frame. */
function drawThicket(camera: Camera, { run, sprites }: Frame): void {
  const { left, right, top, bottom } = camera;
  for (let y = top - 1; y < bottom; y++) {
    for (let x = left - 1; x < right; x++) {
      if ((x >= -1 && x <= run.width) || sprites.objects.length === 0) continue;
      const random = createRandom(`${x} ${y}`);
      if (nextInt(random, 5) < 2) continue;
      const sprite = sprites.objects[nextInt(random, sprites.objects.length)];
      stamp(camera, sprite, x + nextInt(random, 8) / 16, y + nextInt(random, 8) / 16);
    }
  }
}

/** The shadow beyond each edge, and a striped rope along it. */
function drawEdges({ context, tile, dot, left, right, top, bottom }: Camera, { run }: Frame): void {
  const [from, height] = [top * tile, (bottom - top) * tile];
  for (const [edge, outer] of [
    [0, left],
    [run.width, right],
  ]) {
    const outward = edge === 0 ? -1 : 1;
    if ((outer - edge) * outward <= 0) continue;
    const shade = context.createLinearGradient(edge * tile, 0, (edge + outward * 8) * tile, 0);
    shade.addColorStop(0, '#232a6659');
    shade.addColorStop(1, '#1c2050d9');
    context.fillStyle = shade;
    context.fillRect(edge * tile, from, (outer - edge) * tile, height);
    for (let y = top * 2; y < bottom * 2; y++) {
      context.fillStyle = y & 1 ? CORAL : PAPER;
      context.fillRect(edge * tile, (y * tile) / 2, outward * 2 * dot, tile / 2);
    }
  }
}

function drawSpray({ context, tile, dot }: Camera, { wake: { particles } }: Frame): void {
  const { positions, colors, sizes } = particles;
  const snap = (metres: number): number => Math.round((metres * tile) / dot) * dot;
  for (let i = 0; i < particles.count; i++) {
    const size = Math.max(dot, snap(sizes[i]));
    const [red, green, blue, alpha] = colors.subarray(i * 4, i * 4 + 4);
    context.fillStyle = `rgb(${red * 255} ${green * 255} ${blue * 255} / ${alpha})`;
    const [x, y] = positions.subarray(i * 3, i * 3 + 2).map((middle) => middle - sizes[i] / 2);
    context.fillRect(snap(x), snap(y), size, size);
  }
}
