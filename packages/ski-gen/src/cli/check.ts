import type { Mod, ModEntry } from '../mod/mod';
import { isModError, type ModError, printable } from '../mod/problems';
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
      return printJson(false, error);
    }
    const files = readModFolder(folder, { strays: true });
    const warnings = [...mod.warnings, ...checkPictures(mod), ...reviewFiles(mod, files)];
    const ok = !values.strict || warnings.length === 0;
    if (values.json) return printJson(ok, { problems: [], warnings });

    printProblems('warning', warnings);
    console.log(summarize(mod));
    const found = count(warnings.length, 'warning');
    console.log(warnings.length > 0 ? `The mod loads, with ${found}.` : 'The mod is fine.');
    return ok ? 0 : 1;
  },
};

function printJson(ok: boolean, { problems, warnings }: Pick<ModError, 'problems' | 'warnings'>) {
  console.log(JSON.stringify({ ok, problems, warnings }, null, 2));
  return ok ? 0 : 1;
}

function summarize(mod: Mod): string {
  const ground = mod.tiles[mod.ground];
  const label = (entry: ModEntry): string =>
    printable(entry.name) + (entry === ground ? ' (ground)' : '');
  const line = ([noun, entries]: [string, readonly ModEntry[]]): string =>
    count(entries.length, noun) + (entries.length ? `: ${entries.map(label).join(', ')}` : '');
  const groups = { tile: mod.tiles, object: mod.objects, player: [mod.player] };
  return Object.entries(groups).map(line).join('\n');
}
