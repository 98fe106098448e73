// A mod being edited. Its files are the truth, so comments and misspelt lines outlive every edit.
import { checkList, checkString, describeNearest, reject, show } from '@hillock/core/internal';
import { claimsToBeConfig, readConfig } from '../mod/config';
import { isModPart } from '../mod/layout';
import { assembleMod } from '../mod/load';
import { entriesOf, type Mod, type ModFile } from '../mod/mod';
import { entryName, fileRole, isInConfig } from '../mod/paths';
import { createFindings, type ModProblem } from '../mod/problems';
import { measurePicture, noteBadPicture, reviewFiles } from '../mod/review';
import { toModFiles } from '../mod/write';
import { setProperty } from './property';

/** A mod in an editor. It is plain data, and an edit gives a new draft, so undo is a list of them. */
export interface ModDraft {
  /** The contents of the mod's folder, to write out as they are. They always load. */
  readonly files: readonly ModFile[];
  /** What was typed and is not in the files, since it would not load. */
  readonly refused: readonly TypedModNumber[];
}

/** What someone typed for one number of a kind. */
export interface TypedModNumber {
  /** The name of a tile, an object or the player. */
  readonly kind: string;
  /** As in the file, such as `forward_friction` or `hitbox.width`. */
  readonly key: string;
  readonly typed: string;
}

/** What `readModDraft` gives. */
export interface ModDraftReading {
  readonly mod: Mod;
  /** Why each of the draft's `refused` was refused. */
  readonly problems: readonly ModProblem[];
  /** The mod's own, and those that `ski-gen check` adds. */
  readonly warnings: readonly ModProblem[];
}

/** Starts a draft with the clean files of `mod`. */
export function createModDraft(mod: Mod): ModDraft {
  return { files: toModFiles(mod), refused: [] };
}

/** The mod that a draft holds, and all that is wrong with it. The two share their pictures' bytes. */
export function readModDraft(draft: ModDraft): ModDraftReading {
  checkDraft('readModDraft', draft);
  const mod = loadFiles(draft.files);
  const warnings = [...mod.warnings, ...reviewFiles(mod, draft.files)];
  for (const name of new Set(entriesOf(mod).map(({ texture }) => texture))) {
    if (mod.textures[name] && !measurePicture(mod.textures[name])) noteBadPicture(warnings, name);
  }
  const problems = draft.refused.flatMap((number) =>
    findProblems(fileOf('readModDraft', draft, number.kind), number),
  );
  return { mod, problems, warnings };
}

/** What would be wrong with `file` if it held what was typed. */
export function findProblems(file: ModFile, { key, typed }: TypedModNumber): ModProblem[] {
  const findings = createFindings();
  readConfig(setProperty(file, key, typed), findings);
  return findings.problems;
}

export function loadFiles(files: readonly ModFile[]): Mod {
  return assembleMod(files.filter(({ name }) => isModPart(name, true)));
}

/** A draft of `files`, if they load. What was refused for a kind goes when its file is replaced. */
export function withFiles(draft: ModDraft, files: ModFile[]): ModDraft {
  loadFiles(files);
  const untouched = new Set(files);
  const kept = kindsOf(draft.files.filter((file) => untouched.has(file)));
  return { files, refused: draft.refused.filter(({ kind }) => kept.includes(kind)) };
}

/** Whether a file describes a tile, an object or the player. A paint program's JSON does not. */
export function isKindFile(file: ModFile): boolean {
  const isRead = fileRole(file.name) === 'json' && isModPart(file.name, true);
  return isRead && (isInConfig(file.name) || claimsToBeConfig(file));
}

export function kindsOf(files: readonly ModFile[]): string[] {
  return files.filter(isKindFile).map(({ name }) => entryName(name));
}

/** The file of a kind. An unknown kind throws. */
export function fileOf(fn: string, draft: ModDraft, kind: string): ModFile {
  checkDraft(fn, draft);
  checkString(fn, 'kind', kind);
  const file = draft.files.find((each) => isKindFile(each) && entryName(each.name) === kind);
  if (file) return file;
  const hint = describeNearest(kind, kindsOf(draft.files));
  throw new RangeError(`${fn}: there is no kind ${show(kind)}. ${hint}`);
}

export function checkDraft(fn: string, draft: ModDraft): void {
  if (!draft?.refused) reject(fn, 'draft', 'a mod draft', draft, 'state');
  checkList(fn, 'draft.files', draft.files);
}
