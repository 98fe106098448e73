import { createFormatError, type FormatError, isFormatError } from '@hillock/core';
import { skiGenLimits } from '../limits';

/** A fault or a warning in a mod. Every field is plain text: escape it before putting it in HTML. */
export interface ModProblem {
  /** Kebab-case and stable, unlike the wording. */
  readonly code: string;
  /** The file's name as it was given, or `''` for the mod as a whole. */
  readonly file: string;
  /** Counted from 1, or 0 for the mod as a whole. */
  readonly line: number;
  /** Such as `distribution` or `hitbox.width`, or `''` where there is none. */
  readonly key: string;
  /** What is wrong and what to write. */
  readonly reason: string;
  /** The place and the reason on one line, with control characters spelled out. */
  readonly message: string;
}

/** What `loadMod` throws. Its own `code` and place are those of the first problem. */
export interface ModError extends FormatError {
  readonly problems: readonly ModProblem[];
  readonly warnings: readonly ModProblem[];
}

/** Whether `error` says that a mod's files are faulty. */
export function isModError(error: unknown): error is ModError {
  return isFormatError(error) && 'problems' in error;
}

export interface Place {
  readonly file: string;
  readonly line: number;
  readonly key: string;
}

/** What has been found so far. */
export interface Findings {
  readonly problems: ModProblem[];
  readonly warnings: ModProblem[];
}

export const WHOLE_MOD: Place = { file: '', line: 0, key: '' };

const MAX_PER_FILE = 100;

export function createFindings(): Findings {
  return { problems: [], warnings: [] };
}

export function wholeFile(file: string): Place {
  return { file, line: 1, key: '' };
}

/**
 * Adds to `list`, unless it already ends with more about that file than anyone would read.
 * A reader that finds a fault gives nothing, so it may end with `return note(…)`.
 */
export function note(list: ModProblem[], code: string, place: Place, why: string): undefined {
  const { file, line, key } = place;
  if (list.at(-MAX_PER_FILE)?.file === file && list.at(-1)?.file === file) return;
  const reason = printable(why);
  const message = file ? `${printable(file)}:${line}: ${reason}` : reason;
  list.push({ code, file, line, key, reason, message });
}

export function noteTooLarge(
  list: ModProblem[],
  file: string,
  role: 'json' | 'picture',
): undefined {
  const what = role === 'json' ? 'a JSON file' : 'a picture';
  const mebibytes = skiGenLimits[`${role}Bytes`] >> 20;
  return note(list, 'too-large', wholeFile(file), `${what} may be ${mebibytes} MiB at most.`);
}

export function createModError({ problems, warnings }: Findings): ModError {
  const { code, file, line, key } = problems.sort(byPlace)[0];
  const count = problems.length === 1 ? 'a problem' : `${problems.length} problems`;
  const message = [`The mod has ${count}:`, ...problems.map((found) => found.message)].join('\n  ');
  const error = createFormatError(code, message, { file, line, key });
  return Object.assign(error, { problems, warnings: warnings.sort(byPlace) });
}

/** Throws a fault of the mod as a whole. */
export function failWith(code: string, why: string): never {
  const findings = createFindings();
  note(findings.problems, code, WHOLE_MOD, why);
  throw createModError(findings);
}

export function byPlace(a: Place, b: Place): number {
  return a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
}

/** Spells out the characters that would move a terminal's cursor or reorder its text. */
export function printable(text: string): string {
  return text.replace(
    /[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu,
    (letter) => `\\u${letter.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}
