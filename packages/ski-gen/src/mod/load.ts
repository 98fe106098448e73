import {
  checkBytes,
  checkKeys,
  checkList,
  checkObject,
  checkString,
  type Keys,
  show,
} from '@hillock/core/internal';
import { skiGenLimits } from '../limits';
import {
  type Config,
  type ConfigType,
  claimsToBeConfig,
  isMarkedGround,
  readConfig,
} from './config';
import { byName, type Mod, type ModEntry, type ModFile, type TileKind } from './mod';
import { entryName, fileRole, foldCase, isInConfig } from './paths';
import { checkTexture, collectPictures, withPicture } from './pictures';
import {
  byPlace,
  createFindings,
  createModError,
  type Findings,
  note,
  WHOLE_MOD,
  wholeFile,
} from './problems';
import { isLarger } from './text';
import { checkMod } from './verify';

/** The options of `loadMod`. */
export interface LoadModOptions {
  /** A mod to add to. A kind or picture of the same name replaces its own, as does any player. */
  base?: Mod;
}

export const LOAD_KEYS: Keys<LoadModOptions> = { base: true };

/**
 * Reads a mod from its JSON and PNG files, in any order. If any is faulty, it throws one
 * `FormatError` whose `problems` list every fault.
 */
export function loadMod(files: readonly ModFile[], options: LoadModOptions = {}): Mod {
  checkFiles('loadMod', files);
  checkKeys('loadMod', 'options', options, LOAD_KEYS);
  const { base } = options;
  if (base !== undefined) checkMod('loadMod', 'base', base);
  return assembleMod(files.map(copyIfPicture), base);
}

/** Loads files that have been checked. The mod shares its pictures' bytes with them. */
export function assembleMod(files: readonly ModFile[], base?: Mod): Mod {
  const findings = createFindings();
  const sorted = [...files].sort(byName);
  const sources = chooseConfigFiles(sorted, findings);
  // One file is the player's.
  limitKinds(sources.length - 1, findings);
  checkNames(sources, base, findings);
  const configs = sources.flatMap((file) => readConfig(file, findings) ?? []);
  const pictureFiles = sorted.filter((file) => fileRole(file.name) === 'picture');
  const pictures = collectPictures(pictureFiles, base, findings);

  allowOne(configs.filter(isMarkedGround), 'ground', findings);
  const players = configs.filter(({ type }) => type === 'player');
  allowOne(players, 'type', findings);
  for (const { entry, places } of configs) checkTexture(entry, places.texture, pictures, findings);

  const { tiles, objects, player } = mergeEntries(configs, base);
  limitKinds(tiles.length + objects.length, findings);
  // A file that could not be read may be the very one that seems to be missing.
  if (configs.length === sources.length) {
    if (!player) noteMissing('player', findings);
    if (tiles.length === 0) noteMissing('tile', findings);
  }
  if (!player || findings.problems.length > 0) throw createModError(findings);

  return Object.freeze({
    tiles: Object.freeze(tiles.map((tile) => withPicture(tile, pictures))),
    objects: Object.freeze(objects.map((object) => withPicture(object, pictures))),
    ground: chooseGround(tiles),
    player: withPicture(player, pictures),
    textures: Object.freeze(pictures.bytes),
    warnings: Object.freeze(findings.warnings.sort(byPlace)),
  });
}

export function checkFiles(fn: string, files: readonly ModFile[]): void {
  checkList(fn, 'files', files);
  for (const [i, file] of files.entries()) {
    checkObject(fn, `files[${i}]`, file);
    checkString(fn, `files[${i}].name`, file.name);
    if (typeof file.data !== 'string') checkBytes(fn, `files[${i}].data`, file.data);
  }
}

function copyIfPicture({ name, data }: ModFile): ModFile {
  const isKept = fileRole(name) === 'picture' && !isLarger(data, skiGenLimits.pictureBytes);
  return { name, data: isKept && typeof data !== 'string' ? new Uint8Array(data) : data };
}

/** Beside a `config` folder, JSON that does not claim to be part of the mod is someone else's. */
function chooseConfigFiles(files: ModFile[], findings: Findings): ModFile[] {
  for (const { name } of files.filter((file) => fileRole(file.name) === 'misnamed')) {
    const why = 'this file is skipped. Save it as plain text, with a name that ends in .json.';
    note(findings.warnings, 'misnamed-file', wholeFile(name), why);
  }
  const json = files.filter((file) => fileRole(file.name) === 'json');
  if (!json.some((file) => isInConfig(file.name))) return json;
  return json.filter((file) => isInConfig(file.name) || claimsToBeConfig(file));
}

export function limitKinds(count: number, findings: Findings): void {
  if (count <= skiGenLimits.kinds) return;
  const why = `A mod may have ${skiGenLimits.kinds} kinds of tile and object, and this has more.`;
  note(findings.problems, 'too-many-kinds', WHOLE_MOD, why);
  throw createModError(findings);
}

function checkNames(sources: ModFile[], base: Mod | undefined, findings: Findings): void {
  const files = new Map<string, string>();
  const inherited = base ? [...base.tiles, ...base.objects] : [];
  const spellings = new Map(inherited.map(({ name }) => [foldCase(name), name]));
  for (const { name: file } of sources) {
    const name = entryName(file);
    const alike = spellings.get(foldCase(name)) ?? name;
    if (files.has(name)) {
      const why = `${files.get(name)} is also named ${show(name)}. Rename or remove one.`;
      note(findings.problems, 'duplicate-name', wholeFile(file), why);
    } else if (alike !== name) {
      const why = `${show(name)} and ${show(alike)} differ only in letter case. Both are kept.`;
      note(findings.warnings, 'similar-name', wholeFile(file), why);
    }
    files.set(name, file);
    spellings.set(foldCase(name), name);
  }
}

function allowOne([first, ...others]: Config[], key: 'type' | 'ground', findings: Findings): void {
  const [code, claim] =
    key === 'type' ? ['second-player', '"type": "player"'] : ['second-ground', '"ground": true'];
  for (const { places } of others) {
    const why = `${first.places[key].file} also has ${claim}, and only one file may.`;
    note(findings.problems, code, places[key], why);
  }
}

/** The files' entries, and those of `base` that they do not replace. */
function mergeEntries(configs: Config[], base: Mod | undefined) {
  const replaced = new Set(configs.map(({ entry }) => entry.name));
  const isKept = ({ name }: ModEntry): boolean => !replaced.has(name);
  const hasGround = configs.some(isMarkedGround);
  const kept = base?.tiles.filter(isKept) ?? [];
  const tiles = hasGround ? kept.map((tile) => ({ ...tile, ground: false })) : kept;
  const objects = base?.objects.filter(isKept) ?? [];
  let player = base && isKept(base.player) ? base.player : undefined;
  for (const { type, entry } of configs) {
    if (type === 'tile') tiles.push(entry);
    else if (type === 'object') objects.push(entry);
    else player = entry;
  }
  return { tiles: tiles.sort(byName), objects: objects.sort(byName), player };
}

function noteMissing(type: ConfigType, findings: Findings): void {
  const why = `There is no ${type}. Add a JSON file with "type": "${type}" to the config folder.`;
  note(findings.problems, `no-${type}`, WHOLE_MOD, why);
}

function chooseGround(tiles: TileKind[]): number {
  const marked = tiles.findIndex((tile) => tile.ground);
  if (marked >= 0) return marked;
  const distributions = tiles.map((tile) => tile.distribution);
  return distributions.indexOf(Math.max(...distributions));
}
