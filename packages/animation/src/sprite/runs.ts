// The three ways in which a sheet says which frames make a clip.
import { describeChoices, describeNearest, show } from '@hillock/core/internal';
import type { WrapMode } from '../wrap';
import { asObject, type Json, MAX_FRAMES, type SpriteFrame, sheetError } from './frames';

/** A clip to be. `frames` are places in the sheet. */
export interface Run {
  name: string;
  frames: number[];
  wrap: WrapMode;
}

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];
const IMAGE_EXTENSION = /\.(png|jpe?g|gif|webp|avif|bmp|tga|tiff?|svg|psd|swf|ase|aseprite)$/i;

/** Aseprite's tags. They are read one at a time, so that the caller can stop at its limit. */
export function* readTags(sheet: Json, frameCount: number): Iterable<Run> {
  const tags = (sheet.meta as Json | undefined)?.frameTags ?? [];
  if (!Array.isArray(tags))
    throw sheetError('invalid-value', 'frameTags', '"frameTags" must be a list');
  for (const tag of tags) yield readTag(asObject(tag, 'a tag'), frameCount);
}

function readTag(tag: Json, frameCount: number): Run {
  const { name, from, to, direction = 'forward', repeat = 0 } = tag;
  if (typeof name !== 'string') throw sheetError('invalid-value', 'frameTags', 'a tag has no name');
  const refuse = (problem: string, code = 'invalid-value'): Error =>
    sheetError(code, name, `tag ${show(name)} ${problem}`);

  if (!isCount(from) || !isCount(to) || from > to || to >= frameCount) {
    const advice = 'Export every frame, with "Ignore Empty" off';
    throw refuse(`runs from frame ${show(from)} to ${show(to)}, of ${frameCount}. ${advice}`);
  }
  if (typeof direction !== 'string' || !DIRECTIONS.includes(direction)) {
    throw refuse(`must have a direction that is ${describeChoices(DIRECTIONS)}`);
  }
  // Aseprite writes the count as a string.
  const passes = typeof repeat === 'string' ? Number(repeat) : repeat;
  if (!isCount(passes)) throw refuse(`must repeat a whole number of times, got ${show(repeat)}`);
  if (passes * (to - from + 1) > MAX_FRAMES) {
    throw refuse(`plays more than ${MAX_FRAMES} frames`, 'too-large');
  }

  const pass = Array.from({ length: to - from + 1 }, (_, i) => from + i);
  if (direction.endsWith('reverse')) pass.reverse();
  const turns = direction.startsWith('pingpong');
  if (passes === 0) return { name, frames: pass, wrap: turns ? 'ping-pong' : 'repeat' };

  // Each way of a ping-pong counts as a pass, and starts after the frame on which the last one turned.
  const frames = [...pass];
  for (let done = 1; done < passes; done++) {
    const next = turns && pass.length > 1 ? pass.reverse().slice(1) : pass;
    for (const frame of next) frames.push(frame);
  }
  return { name, frames, wrap: 'clamp' };
}

/** The `animations` that TexturePacker writes for PixiJS: lists of frame names. */
export function* readAnimations(sheet: Json, frames: readonly SpriteFrame[]): Iterable<Run> {
  const places = new Map(frames.map((frame, place) => [frame.name, place]));
  for (const [name, list] of Object.entries(asObject(sheet.animations ?? {}, '"animations"'))) {
    if (!Array.isArray(list) || list.length === 0) {
      throw sheetError('invalid-value', name, `animation ${show(name)} must list some frame names`);
    }
    const findFrame = (frameName: unknown): number => {
      const place = places.get(frameName as string);
      if (place !== undefined) return place;
      const hint =
        typeof frameName === 'string' ? describeNearest(frameName, [...places.keys()]) : '';
      const problem = `names the frame ${show(frameName)}, which the sheet lacks. ${hint} Give a multipack as a list of all its files`;
      throw sheetError('inconsistent', name, `animation ${show(name)} ${problem}`);
    };
    yield { name, frames: list.map(findFrame), wrap: 'repeat' };
  }
}

/** Frames such as `walk_2.png`, `walk/0010` and `walk (3)`, by their names and then their numbers. */
export function groupNumbered(frames: readonly SpriteFrame[]): Run[] {
  const groups = new Map<string, { place: number; number: number }[]>();
  frames.forEach((frame, place) => {
    const stem = frame.name.replace(IMAGE_EXTENSION, '');
    const match = /(?<!\d)(\d+)\)?$/.exec(stem);
    if (!match) return;
    const name = stem.slice(0, match.index).replace(/[\s_./#(-]{1,8}$/, '');
    if (!groups.has(name)) groups.set(name, []);
    groups.get(name)?.push({ place, number: Number(match[1]) });
  });
  return Array.from(groups, ([name, members]) => ({
    name,
    frames: members.sort((a, b) => a.number - b.number).map(({ place }) => place),
    wrap: 'repeat',
  }));
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}
