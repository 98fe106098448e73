import type { Mod, ModEntry } from '../mod/mod';
import { isModError, type ModProblem, printable } from '../mod/problems';
import { reviewFiles } from '../mod/review';
import { readModFolder } from '../node/folder';
import { type Command, count, printProblems, readArguments } from './command';
import { BASE_HELP, openMod } from './open-mod';
import { checkPictures } from './pictures';

export const check: Command = {
  help: `Usage: ski-gen check [folder] [options]

Lists every fault in a mod, with its file and line. The folder is the current one by default.

Options:
  ${BASE_HELP}
  --strict            Fail on warnings too
  --json              Print { ok, problems, warnings } for another program`,

  run(args) {
    const { folder = '.', values } = readArguments(args, {
      base: { type: 'string' },
      strict: { type: 'boolean' },
      json: { type: 'boolean' },
    });
    let mod: Mod;
    try {
      mod = openMod(folder, values.base);
    } catch (error) {
      if (!values.json || !isModError(error)) throw error;
      return printJson(false, error.problems, error.warnings);
    }
    const files = readModFolder(folder, { strays: true });
    const warnings = [...mod.warnings, ...checkPictures(mod), ...reviewFiles(mod, files)];
    const ok = !values.strict || warnings.length === 0;
    if (values.json) return printJson(ok, [], warnings);

    printProblems('warning', warnings);
    console.log(summarize(mod));
    const verdict = warnings.length
      ? `loads, with ${count(warnings.length, 'warning')}`
      : 'is fine';
    console.log(`The mod ${verdict}.`);
    return ok ? 0 : 1;
  },
};

function printJson(
  ok: boolean,
  problems: readonly ModProblem[],
  warnings: readonly ModProblem[],
): number {
  console.log(JSON.stringify({ ok, problems, warnings }, null, 2));
  return ok ? 0 : 1;
}

function summarize(mod: Mod): string {
  const ground = mod.tiles[mod.ground];
  const line = (noun: string, entries: readonly ModEntry[]): string => {
    const names = entries.map(
      (entry) => printable(entry.name) + (entry === ground ? ' (ground)' : ''),
    );
    return count(entries.length, noun) + (names.length ? `: ${names.join(', ')}` : '');
  };
  return [line('tile', mod.tiles), line('object', mod.objects), line('player', [mod.player])].join(
    '\n',
  );
}
