#!/usr/bin/env node
import { version } from '../../package.json';
import { findNearest } from '@hillock/core/internal';
import { check } from './check';
import { type Command, misuse, reportFailure } from './command';
import { generate } from './generate';
import { newMod } from './new';

const COMMANDS: Record<string, Command> = { new: newMod, check, generate };

const HELP = `ski-gen grows ski slopes from mods: folders of JSON files and pictures.

Usage:
  ski-gen new <folder>         Start a mod, as a copy of the default one
  ski-gen check [folder]       List what is wrong with a mod
  ski-gen generate [folder]    Grow a slope as PNG, JSON, text or a Tiled map

  ski-gen <command> --help     Show a command's options
  ski-gen --version

Exit codes: 0 done, 1 the mod is faulty or a file could not be used, 2 the command is mistyped.`;

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw misuse(`say what to do.\n\n${HELP}`);
  if (name === '--version' || name === '-v') return print(version);
  if (['help', '--help', '-h'].includes(name)) {
    return print(Object.hasOwn(COMMANDS, args[0]) ? COMMANDS[args[0]].help : HELP);
  }
  if (!Object.hasOwn(COMMANDS, name)) {
    const meant = findNearest(name, Object.keys(COMMANDS));
    const hint = meant ? `Did you mean "${meant}"?` : 'The commands are new, check and generate.';
    throw misuse(`there is no command ${JSON.stringify(name)}. ${hint}`);
  }
  const command = COMMANDS[name];
  return args.includes('--help') || args.includes('-h') ? print(command.help) : command.run(args);
}

function print(text: string): number {
  console.log(text);
  return 0;
}

// A reader such as `head` may stop listening, which is no failure.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  process.exit(error.code === 'EPIPE' ? 0 : reportFailure(error));
});

main(process.argv.slice(2))
  .catch(reportFailure)
  .then((code) => {
    process.exitCode = code;
  });
