import { createBitmap, encodePng, overlay, paste, type Sprites } from '../pictures';
import { type Job, type Pieces, rowsOf } from './job';

/** The slope in the mod's pictures. */
export function* writePng(job: Job, sprites: Sprites): Pieces {
  const { width, length } = job.options;
  const bitmap = createBitmap(width * sprites.size, length * sprites.size);
  // Packing, which comes last, takes about as long as drawing.
  for (const [{ tiles, objects }, y] of rowsOf(job, 0, 2)) {
    for (let x = 0; x < width; x++) paste(bitmap, sprites.tiles[tiles[x]], x, y);
    for (const { kind, x } of objects) overlay(bitmap, sprites.objects[kind], Math.floor(x), y);
    yield '';
  }
  yield encodePng(bitmap);
}
