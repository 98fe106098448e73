// Aseprite's tags. A tag's `from` and `to` count the frames of its own sprite. Those are not the
// sheet's when it holds several sprites or only some frames, so the frames' names are asked first.
import { describeChoices, show } from '@hillock/core/internal';
import { groupBy, largest } from '../lists';
import { asObject, type Json, MAX_FRAMES, type SpriteFrame, sheetError } from './frames';
import { type Run, splitNumber } from './runs';

/** Frames in a row: those of a tag, or those whose names differ only by a rising number. */
interface Sequence {
  name: string;
  from: number;
  length: number;
}

interface Tag extends Sequence {
  direction: string;
  /** 0 for ever. */
  passes: number;
}

const DIRECTIONS = ['forward', 'reverse', 'pingpong', 'pingpong_reverse'];
const SPRITE_FILE = /\.ase(prite)?$/i;
/** A tag's name is looked for in this many letters at the end of a frame's. */
const MAX_TAG_NAME = 128;
const ADVICE =
  'Export every frame with "Ignore Empty" off, or name them "{title} {tag} {tagframe}"';

/** Runs are made one at a time, so that the caller can stop at its limit. */
export function* readTags(sheet: Json, frames: readonly SpriteFrame[]): Iterable<Run> {
  const list = (sheet.meta as Json | undefined)?.frameTags ?? [];
  if (!Array.isArray(list)) {
    throw sheetError('invalid-value', 'frameTags', '"frameTags" must be a list');
  }
  if (list.length === 0) return;
  const tags = Array.from(list, (tag) => readTag(asObject(tag, 'a tag')));
  const sequences = listSequences(frames);
  const named = findNamedSequences(tags, sequences);
  if (named.size === 0) checkOneSprite(tags, sequences, frames);

  for (const tag of tags) {
    const { from, length } = named.get(tag) ?? tag;
    if (from + length > frames.length) {
      const range = `from frame ${from} to ${from + length - 1}, of ${frames.length}`;
      throw tagError(tag.name, `runs ${range}. ${ADVICE}`);
    }
    yield playTag(tag, from);
  }
}

function readTag(tag: Json): Tag {
  const { name, from, to, direction = 'forward', repeat = 0 } = tag;
  if (typeof name !== 'string') throw sheetError('invalid-value', 'frameTags', 'a tag has no name');
  if (!isCount(from) || !isCount(to) || from > to) {
    throw tagError(name, `runs from frame ${show(from)} to ${show(to)}. ${ADVICE}`);
  }
  if (typeof direction !== 'string' || !DIRECTIONS.includes(direction)) {
    throw tagError(name, `must have a direction that is ${describeChoices(DIRECTIONS)}`);
  }
  // Aseprite writes the count as a string.
  const passes = typeof repeat === 'string' ? Number(repeat) : repeat;
  if (!isCount(passes)) {
    throw tagError(name, `must repeat a whole number of times, got ${show(repeat)}`);
  }
  const length = to - from + 1;
  if (passes * length > MAX_FRAMES) {
    throw tagError(name, `plays more than ${MAX_FRAMES} frames`, 'too-large');
  }
  return { name, from, length, direction, passes };
}

function listSequences(frames: readonly SpriteFrame[]): Sequence[] {
  const sequences: Sequence[] = [];
  let previous = Infinity;
  frames.forEach((frame, from) => {
    const { name, number = Number.NaN } = splitNumber(frame.name);
    const last = sequences.at(-1);
    if (last?.name === name && number > previous) last.length++;
    else sequences.push({ name, from, length: 1 });
    previous = number;
  });
  return sequences;
}

/** Pairs tags, in order, with the sequences of their length whose names end in theirs. */
function findNamedSequences(tags: Tag[], sequences: Sequence[]): Map<Tag, Sequence> {
  const keyOf = (name: string, length: number): string => `${length} ${name}`;
  const waiting = groupBy(tags.toReversed(), ({ name, length }) => keyOf(name, length));
  const named = new Map<Tag, Sequence>();
  for (const sequence of sequences) {
    const name = sequence.name.slice(-MAX_TAG_NAME);
    // The longest ending is tried first, so that "hero fast run" goes to "fast run" and not "run".
    for (const { index } of name.matchAll(/^|(?<=[\s_./#:(-])/g)) {
      const tag = waiting.get(keyOf(name.slice(index), sequence.length))?.pop();
      if (!tag) continue;
      named.set(tag, sequence);
      break;
    }
  }
  return named;
}

/** Under Aseprite's default names, nothing says which of several sprites a tag belongs to. */
function checkOneSprite(tags: Tag[], sequences: Sequence[], frames: readonly SpriteFrame[]): void {
  const sprites = sequences.filter(({ from }) => SPRITE_FILE.test(frames[from].name));
  // The layers of one sprite are called "hero (Body)" and "hero (Hat)".
  const titles = new Set(sprites.map(({ name }) => name.split(' (')[0]));
  const longest = largest(sprites, ({ length }) => length);
  if (titles.size < 2 || tags.some(({ from, length }) => from + length > longest)) return;
  const advice = 'Export with --filename-format "{title} {tag} {tagframe}"';
  const problem = `could belong to any of the sheet's ${titles.size} sprites. ${advice}`;
  throw tagError(tags[0].name, problem, 'inconsistent');
}

function playTag({ name, length, direction, passes }: Tag, from: number): Run {
  const pass = Array.from({ length }, (_, i) => from + i);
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

function tagError(name: string, problem: string, code = 'invalid-value'): Error {
  return sheetError(code, name, `tag ${show(name)} ${problem}`);
}

function isCount(value: unknown): value is number {
  return Number.isInteger(value) && (value as number) >= 0;
}
