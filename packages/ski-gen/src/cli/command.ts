// What the commands share: reading arguments, and failing in words.
import { parseArgs } from 'node:util';
import { findNearest } from '@hillock/core/internal';
import { isModError, type ModProblem, printable } from '../mod/problems';

export interface Command {
  readonly help: string;
  /** Gives the exit code. */
  run(args: string[]): number | Promise<number>;
}

type OptionTypes = Record<string, { type: 'string' | 'boolean'; short?: string }>;

type Values<Types extends OptionTypes> = {
  [Name in keyof Types]?: Types[Name]['type'] extends 'string' ? string : true;
};

type Failure = NodeJS.ErrnoException & { exitCode?: number; hint?: string };

const SYSTEM_ERRORS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'a folder is needed here, and this is a file',
  EISDIR: 'a file is needed here, and this is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** The error for a mistyped command. */
export function misuse(message: string): Error {
  return Object.assign(new Error(message), { exitCode: 2 });
}

/** Reads the options, and at most one folder. */
export function readArguments<const Types extends OptionTypes>(
  args: string[],
  types: Types,
): { folder: string | undefined; values: Values<Types> } {
  checkDashes(args, types);
  // Not strict, so that the wording is ours and a value may start with a dash: `--seed -1`.
  const parsed = parseArgs({ args, options: types as OptionTypes, strict: false, tokens: true });
  for (const token of parsed.tokens) {
    if (token.kind !== 'option') continue;
    const { name, rawName, value, inlineValue } = token;
    if (!Object.hasOwn(types, name)) {
      const meant = findNearest(name, Object.keys(types));
      const hint = meant ? `Did you mean --${meant}?` : 'See --help.';
      throw misuse(`there is no option ${printable(rawName)}. ${hint}`);
    }
    const hasValue = value !== undefined && (inlineValue || !value.startsWith('--'));
    if (hasValue !== (types[name].type === 'string')) {
      throw misuse(`${rawName} ${hasValue ? 'takes no' : 'needs a'} value.`);
    }
  }
  const [folder, extra] = parsed.positionals;
  if (extra !== undefined) {
    const isOutput = 'out' in types && /\.(png|json|txt|tmj)$/i.test(extra);
    const hint = isOutput ? 'Put --out before it.' : 'Put a name with spaces in quotes.';
    throw misuse(`${JSON.stringify(extra)} is one word too many. ${hint}`);
  }
  return { folder, values: parsed.values as Values<Types> };
}

/** `-seed=5` would be read as the seed `eed=5`. Word processors turn `--` into one long dash. */
function checkDashes(args: string[], types: OptionTypes): void {
  for (const arg of args) {
    if (arg === '--') return;
    const name = /^[-–—]([a-z-]+)(=|$)/.exec(arg)?.[1] ?? '';
    if (Object.hasOwn(types, name)) throw misuse(`write --${name}, with two short dashes.`);
  }
}

/** What the person typed to start this command, for the commands that it suggests. */
export function programName(): string {
  const { npm_lifecycle_event: script, npm_config_user_agent: agent = '' } = process.env;
  if (script === 'npx') return 'npx ski-gen';
  return script === 'ski-gen' && agent.startsWith('pnpm/') ? 'pnpm ski-gen' : 'ski-gen';
}

/** An option's whole number, if it was given. */
export function readWhole<Option extends string>(
  values: Partial<Record<NoInfer<Option>, string>>,
  option: Option,
  min: number,
  max: number,
): number | undefined {
  const text = values[option];
  if (text === undefined) return undefined;
  const value = /^\d+(e\d+)?$/i.test(text) ? Number(text) : Number.NaN;
  if (value >= min && value <= max) return value;
  const range = `from ${min} to ${max}`;
  throw misuse(`--${option} must be a whole number ${range}, got ${JSON.stringify(text)}.`);
}

export function printProblems(label: 'error' | 'warning', problems: readonly ModProblem[]): void {
  for (const { message } of problems) console.error(`${label}: ${message}`);
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** Prints why a command failed, with no stack trace, and gives the exit code. */
export function reportFailure(error: unknown): number {
  const { message, code, path, exitCode, hint } = error as Failure;
  if (isModError(error)) {
    printProblems('warning', error.warnings);
    printProblems('error', error.problems);
    console.error(`The mod has ${count(error.problems.length, 'error')}.`);
  } else {
    const known = code && SYSTEM_ERRORS[code];
    const place = path ? `${printable(path)}: ` : '';
    console.error(known ? `ski-gen: ${place}${known}.` : `ski-gen: ${message}`);
  }
  if (hint) console.error(hint);
  return exitCode ?? 1;
}
