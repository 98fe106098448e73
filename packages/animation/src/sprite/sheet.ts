import { checkKeys, checkNumber, type Keys, show } from '@hillock/core/internal';
import { MAX_DURATION } from '../wrap';
import { createSpriteClip, type SpriteClip } from './clip';
import {
  asObject,
  type Json,
  MAX_FRAMES,
  readFrames,
  type SpriteFrame,
  sheetError,
} from './frames';
import { groupNumbered, type Run, readAnimations } from './runs';
import { readTags } from './tags';

/** Options of `readSpriteSheet`. */
export interface SpriteSheetOptions {
  /** Frames a second, for frames to which the sheet gives no duration. 10 by default. */
  readonly frameRate?: number;
}

/** The pictures of a sheet, and the clips that play them. */
export interface SpriteSheet {
  readonly frames: readonly SpriteFrame[];
  /** `spriteFrameAt` on one of these gives an index into `frames`. */
  readonly clips: Readonly<Record<string, SpriteClip>>;
}

const OPTIONS: Keys<SpriteSheetOptions> = { frameRate: 0 };

/**
 * Reads the JSON that Aseprite or TexturePacker exports, parsed or as text, or a list of the files
 * of a multipack. Clips come from its tags and `animations`, or else from numbered names. A sheet
 * that cannot be read throws a `FormatError`.
 */
export function readSpriteSheet(json: unknown, options: SpriteSheetOptions = {}): SpriteSheet {
  checkKeys('readSpriteSheet', 'options', options, OPTIONS, { fps: 'frameRate' });
  const { frameRate = 10 } = options;
  checkNumber('readSpriteSheet', 'frameRate', frameRate, 0.001, 10_000);

  const sheet = Array.isArray(json) ? joinPages(json.map(parse)) : parse(json);
  const frames = readFrames(sheet, 1 / frameRate);
  const clips = new Map<string, SpriteClip>();
  const uses = new Map<string, number>();
  let played = 0;

  function add(run: Run): void {
    played += run.frames.length;
    const durations = run.frames.map((place) => frames[place].duration);
    if (played > MAX_FRAMES || durations.reduce((a, b) => a + b) > MAX_DURATION) {
      const limits = `${MAX_FRAMES} frames in all, and ${MAX_DURATION} seconds each`;
      throw sheetError('too-large', run.name, `${show(run.name)} takes the clips past ${limits}`);
    }
    // Aseprite lets tags share a name.
    let name = run.name;
    let use = uses.get(name) ?? 1;
    while (clips.has(name)) name = `${run.name} (${++use})`;
    uses.set(run.name, use);
    clips.set(name, createSpriteClip({ durations, frames: run.frames, wrap: run.wrap }));
  }

  for (const run of readTags(sheet, frames)) add(run);
  for (const run of readAnimations(sheet, frames)) add(run);
  if (clips.size === 0) groupNumbered(frames).forEach(add);
  return { frames, clips: Object.fromEntries(clips) };
}

function parse(json: unknown): Json {
  let value = json;
  try {
    // Trimming also drops a byte-order mark.
    if (typeof json === 'string') value = JSON.parse(json.trim());
  } catch (error) {
    throw sheetError('invalid-value', '', `the text is not JSON: ${(error as Error).message}`);
  }
  return asObject(value, 'the sheet');
}

/** TexturePacker's multipack has a file for each page, and an animation may run across them. */
function joinPages(pages: readonly Json[]): Json {
  const animations = pages.flatMap((page) =>
    Object.entries(asObject(page.animations ?? {}, '"animations"')),
  );
  // A tag counts the frames of its own sheet, so only those of the first would be right.
  const tagged = pages.findLastIndex(
    (page) => ((page.meta as Json | undefined)?.frameTags as unknown[] | undefined)?.length,
  );
  const problem = `page ${tagged + 1} has tags. Read it by itself`;
  if (tagged > 0) throw sheetError('invalid-value', 'frameTags', problem);
  return { textures: pages, animations: Object.fromEntries(animations), meta: pages[0]?.meta };
}
