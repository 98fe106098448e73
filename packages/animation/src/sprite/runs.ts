// Which frames make a clip, by a sheet's `animations` or by their names. Tags are in tags.ts.
import { describeNearest, show } from '@hillock/core/internal';
import { groupBy } from '../lists';
import type { WrapMode } from '../wrap';
import { asObject, type Json, type SpriteFrame, sheetError } from './frames';

/** A clip to be. `frames` are places in the sheet. */
export interface Run {
  name: string;
  frames: number[];
  wrap: WrapMode;
}

const IMAGE_EXTENSION = /\.(png|jpe?g|gif|webp|avif|bmp|tga|tiff?|svg|psd|swf|ase|aseprite)$/i;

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
  const numbered = frames.flatMap((frame, place) => {
    const { name, number } = splitNumber(frame.name);
    return number === undefined ? [] : { name, number, place };
  });
  const groups = groupBy(numbered, ({ name }) => name);
  return Array.from(groups, ([name, members]) => ({
    name,
    frames: members.sort((a, b) => a.number - b.number).map(({ place }) => place),
    wrap: 'repeat',
  }));
}

/** `walk_2.png` is `walk` and 2. */
export function splitNumber(frameName: string): { name: string; number?: number } {
  const stem = frameName.replace(IMAGE_EXTENSION, '');
  const match = /(?<!\d)(\d+)\)?$/.exec(stem);
  if (!match) return { name: stem };
  const name = stem.slice(0, match.index).replace(/[\s_./#:(-]{1,8}$/, '');
  return { name, number: Number(match[1]) };
}
