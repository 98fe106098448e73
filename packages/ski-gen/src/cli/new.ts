import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  renameSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import schema from '../../mod.schema.json';
import { defaultMod } from '../mod/default';
import { printable } from '../mod/problems';
import { toModFiles } from '../mod/write';
import { type Command, misuse, programName, readArguments } from './command';

export const newMod: Command = {
  help: `Usage: ski-gen new <folder>

Starts a mod, as a copy of the default one, in a folder that is new or empty.`,

  run(args) {
    const { folder } = readArguments(args, {});
    const program = programName();
    if (!folder) throw misuse(`name a folder for the mod, as in: ${program} new my-mod`);
    const name = printable(folder);
    if (existsSync(folder) && readdirSync(folder).some((entry) => entry[0] !== '.')) {
      throw new Error(`${name} already has files in it, and is left as it is. Choose a new name.`);
    }
    writeMod(folder);
    console.log(`Started a mod in ${name}. Next:
  1. Change a number in ${join(name, 'config', 'ice.json')}, or copy that file to add a tile.
  2. Look for mistakes:  ${program} check ${quoted(name)}
  3. See the slope:      ${program} generate ${quoted(name)} --out slope.png`);
    return 0;
  },
};

/** Writes the files out of sight and then moves them in, so that a failure leaves no half mod. */
function writeMod(folder: string): void {
  const files = [
    ...toModFiles(defaultMod, { schema: '../mod.schema.json' }),
    { name: 'mod.schema.json', data: `${JSON.stringify(schema, null, 2)}\n` },
  ];
  mkdirSync(folder, { recursive: true });
  const draft = mkdtempSync(join(folder, '.ski-gen-'));
  try {
    for (const { name, data } of files) {
      mkdirSync(dirname(join(draft, name)), { recursive: true });
      writeFileSync(join(draft, name), data);
    }
    for (const entry of readdirSync(draft)) renameSync(join(draft, entry), join(folder, entry));
  } finally {
    rmSync(draft, { recursive: true, force: true });
  }
}

/** A folder's name for a command that will be pasted into a shell. */
function quoted(name: string): string {
  const path = name[0] === '-' ? `./${name}` : name;
  if (/^[\w./\\:-]+$/.test(path)) return path;
  // Double quotes work in every shell, but leave these characters their meaning.
  return /["$`!]|\\$/.test(path) ? `'${path.replaceAll("'", "'\\''")}'` : `"${path}"`;
}
