// The mod being edited. Every change is made to its files and read back by the package, so the
// studio has no rules of its own about what a mod may hold.
import { type Mod, type ModFile, toModFiles } from '@hillock/ski-gen';
import { type Reading, readMod } from '../ski/read-mod';

export interface Draft {
  /** The last mod that loaded, which is the one on screen. */
  mod: Mod;
  /** What the latest change gave. */
  reading: Reading;
  /** Edited files that do not load yet, by kind. */
  readonly broken: Map<string, ModFile>;
  /** Earlier mods, and what was changed to leave the latest of them. */
  readonly history: Mod[];
  lastChange: string | undefined;
}

type Properties = Record<string, unknown>;

const HISTORY = 50;

export function createDraft(mod: Mod): Draft {
  const reading = { faults: [], warnings: [] };
  return { mod, reading, broken: new Map(), history: [], lastChange: undefined };
}

/** Takes a whole new reading. A faulty one is listed, and changes nothing else. */
export function adopt(draft: Draft, reading: Reading, change?: string): void {
  draft.reading = reading;
  if (!reading.mod) return;
  // Dragging one slider is one change, however many values it passes.
  if (!change || change !== draft.lastChange) draft.history.push(draft.mod);
  if (draft.history.length > HISTORY) draft.history.shift();
  if (!change) draft.broken.clear();
  draft.lastChange = change;
  draft.mod = reading.mod;
}

export function undo(draft: Draft): void {
  const { history } = draft;
  Object.assign(draft, createDraft(history.pop() ?? draft.mod), { history });
}

/** Files that make a whole mod replace this one. Anything less is added to it. */
export function addFiles(draft: Draft, files: ModFile[]): void {
  const alone = readMod(files);
  adopt(draft, alone.mod ? alone : readMod(files, draft.mod));
}

/** Sets `key`, such as `hitbox.width`, to whatever was typed. */
export function setNumber(draft: Draft, name: string, key: string, typed: string): void {
  const file = editFile(draft.broken.get(name) ?? fileOf(draft.mod, name), (properties) => {
    const [outer, inner] = key.split('.');
    if (inner) (properties[outer] as Properties)[inner] = typed;
    else properties[outer] = typed;
  });
  const reading = readMod([file], draft.mod);
  if (reading.mod) draft.broken.delete(name);
  else draft.broken.set(name, file);
  adopt(draft, reading, `${name}/${key}`);
  if (draft.broken.size > 0) draft.reading = readMod([...draft.broken.values()], draft.mod);
}

/** The picture gets a name of its own, since other kinds may share the one that it replaces. */
export function setPicture(draft: Draft, name: string, data: Uint8Array): void {
  const others = entriesOf(draft.mod).filter((entry) => entry.name !== name);
  const taken = others.map(({ texture }) => texture.replace(/\.png$/i, ''));
  const texture = `${freeName(name.replace(/[^\p{L}\p{N}_-]/gu, '_'), taken)}.png`;
  const file = editFile(fileOf(draft.mod, name), (properties) =>
    Object.assign(properties, { texture }),
  );
  adopt(draft, readMod([file, { name: `textures/${texture}`, data }], draft.mod));
}

/** Returns the name of the copy. */
export function copyKind(draft: Draft, name: string): string {
  const copy = freeName(
    name,
    entriesOf(draft.mod).map((entry) => entry.name),
  );
  const { data } = editFile(fileOf(draft.mod, name), (properties) => delete properties.ground);
  adopt(draft, readMod([{ name: `config/${copy}.json`, data }], draft.mod));
  return copy;
}

export function removeKind(draft: Draft, name: string): void {
  const files = toModFiles(draft.mod).filter((file) => file.name !== `config/${name}.json`);
  adopt(draft, readMod(files));
}

function fileOf(mod: Mod, name: string): ModFile {
  const files = toModFiles({ ...mod, textures: {} });
  return files.find((file) => file.name === `config/${name}.json`) as ModFile;
}

function editFile({ name, data }: ModFile, edit: (properties: Properties) => unknown): ModFile {
  const json = JSON.parse(data as string);
  edit(json.properties);
  return { name, data: JSON.stringify(json, null, 2) };
}

function entriesOf({ tiles, objects, player }: Mod): { name: string; texture: string }[] {
  return [...tiles, ...objects, player];
}

function freeName(wanted: string, taken: string[]): string {
  const folded = new Set(taken.map((name) => name.toLowerCase()));
  let name = wanted;
  for (let n = 2; folded.has(name.toLowerCase()); n++) name = `${wanted}_${n}`;
  return name;
}
