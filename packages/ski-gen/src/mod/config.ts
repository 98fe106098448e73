// One JSON file of a mod.
import { createFormatError, isFormatError } from '@hillock/core';
import {
  deepFreeze,
  findNearest,
  type JsonNode,
  readJson,
  toJsonValue,
} from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import {
  defaultSkierTuning,
  type ModEntry,
  type ModFile,
  type ModJson,
  type ModPlayer,
  type ObjectKind,
  type TileKind,
} from './mod';
import { entryName, texturePath } from './paths';
import { type Findings, type ModProblem, note, noteTooLarge, type Place } from './problems';
import {
  need,
  needObject,
  openSection,
  placeOf,
  plainWord,
  readFlag,
  readNumber,
  refuse,
  type Section,
} from './section';
import { isLarger, toText } from './text';

/** What a file describes, and the places that checks across files point at. */
export type Config = (
  | { readonly type: 'tile'; readonly entry: TileKind }
  | { readonly type: 'object'; readonly entry: ObjectKind }
  | { readonly type: 'player'; readonly entry: ModPlayer }
) & { readonly places: Readonly<Record<'type' | 'texture' | 'ground', Place>> };

export type ConfigType = Config['type'];

const KEYS: Record<ConfigType, string[]> = {
  tile: ['texture', 'forward_friction', 'sideway_friction', 'distribution', 'ground', 'custom'],
  object: ['texture', 'distribution', 'hitbox', 'custom'],
  player: ['texture', 'gravity', 'steering', 'turn_friction', 'custom'],
};

/** Reads a file, noting its faults. It gives nothing if they hide what the file describes. */
export function readConfig({ name: file, data }: ModFile, findings: Findings): Config | undefined {
  const { problems } = findings;
  if (isLarger(data, skiGenLimits.jsonBytes)) return noteTooLarge(problems, file, 'json');
  const root = tryParseJson({ name: file, data }, problems);
  if (!root) return undefined;
  if (root.source !== '{') {
    const why = 'the file must be like { "type": "tile", "properties": { … } }.';
    return note(problems, 'invalid-value', { file, line: root.line, key: '' }, why);
  }

  const top = openSection({ file, findings }, root, ['type', 'properties', 'custom', '$schema']);
  const type = readType(top);
  const body = needObject(top, 'properties', '{ "texture": "snow.png", … }');
  if (!type || !body) return undefined;

  const section = openSection(top, body, KEYS[type]);
  const shared = readShared(top, section);
  const [texture, ground] = [placeOf(section, 'texture'), placeOf(section, 'ground')];
  const places = { type: placeOf(top, 'type'), texture, ground };
  if (type === 'tile') return { type, places, entry: readTile(section, shared) };
  if (type === 'object') return { type, places, entry: readObject(section, shared) };
  return { type, places, entry: readPlayer(section, shared) };
}

export function isMarkedGround(config: Config | undefined): boolean {
  return config?.type === 'tile' && config.entry.ground;
}

/** Whether a JSON file, faulty or not, says that it is a tile, an object or a player. */
export function claimsToBeConfig({ name, data }: ModFile): boolean {
  if (/\.schema\.json$/i.test(name) || isLarger(data, skiGenLimits.jsonBytes)) return false;
  const text = toText(data);
  // Many kinds of JSON have a "type" of "object", but few of them a texture as well.
  return /"type"\s*:\s*"(tile|object|player)"/i.test(text) && /"texture"\s*:/i.test(text);
}

/** A mistake throws a `FormatError`, with the last key before it. */
export function parseJson(text: string): JsonNode {
  return readJson(text, skiGenLimits.nesting, ({ code, line, path, why }) => {
    const key = path.filter((step) => typeof step === 'string').at(-1) ?? '';
    throw createFormatError(code, why, { line, key });
  });
}

function tryParseJson({ name: file, data }: ModFile, problems: ModProblem[]): JsonNode | undefined {
  try {
    return parseJson(toText(data));
  } catch (error) {
    if (!isFormatError(error)) throw error;
    const { code, message, line = 1, key = '' } = error;
    return note(problems, code, { file, line, key }, message);
  }
}

function readType(top: Section): ConfigType | undefined {
  const node = need(top, 'type', '"tile", "object" or "player"');
  if (!node) return undefined;
  const word = plainWord(node.scalar);
  if (Object.hasOwn(KEYS, word)) return word as ConfigType;
  const meant = findNearest(word, Object.keys(KEYS));
  return refuse(top, 'type', `"tile", "object" or "player"${meant ? ` (perhaps "${meant}")` : ''}`);
}

function readShared(top: Section, section: Section): ModEntry {
  const [inner, outer] = [section.known.get('custom'), top.known.get('custom')];
  if (inner && outer) {
    const why = `"custom" is also on line ${inner.line}. Keep one of the two.`;
    note(top.findings.problems, 'duplicate-key', placeOf(top, 'custom'), why);
  }
  const custom = inner ?? outer;
  const entry = { name: entryName(top.file), texture: readTexture(section) ?? '' };
  if (!custom) return entry;
  checkFinite(top, custom);
  return { ...entry, custom: deepFreeze(toJsonValue(custom) as ModJson) };
}

/** JSON has no infinity, so `1e999` could not be written back. */
function checkFinite(top: Section, { scalar, line, children = [] }: JsonNode): void {
  for (const child of children) checkFinite(top, child);
  if (scalar !== Infinity && scalar !== -Infinity) return;
  const place = { file: top.file, line, key: 'custom' };
  note(top.findings.problems, 'invalid-value', place, 'a number in "custom" is too large.');
}

function readTexture(section: Section): string | undefined {
  const node = need(section, 'texture', '"snow.png"');
  if (!node) return undefined;
  const typed = typeof node.scalar === 'string' ? unquotePath(node.source) : '';
  const path = /\p{Cc}/u.test(typed) ? '' : texturePath(typed);
  if (path === '') return refuse(section, 'texture', 'the name of a picture, such as "snow.png"');
  const inside = "a picture in this mod's textures folder. Copy it there, and write only its name";
  return path ?? refuse(section, 'texture', inside, 'outside-mod');
}

/** In "textures\tree.png" the \t is a folder and a letter, whatever JSON makes of it. */
function unquotePath(source: string): string {
  const backslashes = /\\(u[\da-fA-F]{4}|["\\/])?/g;
  const read = (found: string): string => (found === '\\' ? '/' : JSON.parse(`"${found}"`));
  return source.slice(1, -1).replace(backslashes, read);
}

function readTile(section: Section, shared: ModEntry): TileKind {
  return {
    ...shared,
    forwardFriction: readNumber(section, 'forward_friction', 0.1),
    sidewayFriction: readNumber(section, 'sideway_friction', 5),
    distribution: readNumber(section, 'distribution', 0.2, 1),
    ground: readFlag(section, 'ground'),
  };
}

function readObject(section: Section, shared: ModEntry): ObjectKind {
  const distribution = readNumber(section, 'distribution', 0.05, 1);
  const node = needObject(section, 'hitbox', '{ "width": 0.8, "height": 1 }');
  const box = node && openSection(section, node, ['width', 'height'], 'hitbox.');
  const width = box ? readNumber(box, 'width', 0.8, skiGenLimits.hitboxWidth) : 0;
  const height = box ? readNumber(box, 'height', 1, skiGenLimits.hitboxHeight) : 0;
  return { ...shared, distribution, hitbox: Object.freeze({ width, height }) };
}

function readPlayer(section: Section, shared: ModEntry): ModPlayer {
  const optional = (key: string, usual: number): number =>
    section.known.has(key) ? readNumber(section, key, usual, skiGenLimits.tuning) : usual;
  return {
    ...shared,
    gravity: optional('gravity', defaultSkierTuning.gravity),
    steering: optional('steering', defaultSkierTuning.steering),
    turnFriction: optional('turn_friction', defaultSkierTuning.turnFriction),
  };
}
