// Writing that never harms a mod and never leaves half a file.
import { once } from 'node:events';
import { existsSync, mkdirSync, realpathSync, rmSync, statSync } from 'node:fs';
import { open, rename } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { fileRole } from '../mod/paths';
import { printable } from '../mod/problems';
import type { Pieces } from './formats/job';
import { configsIn, holdsMod } from './mod-search';

export interface Output {
  readonly path: string;
  readonly pieces: Pieces;
}

const BATCH_LENGTH = 65_536;
const BATCH_PIECES = 1024;
const SIGNALS = { SIGHUP: 129, SIGINT: 130, SIGTERM: 143 };

export async function writeToStdout(pieces: Pieces): Promise<void> {
  await pump(pieces, async (batch) => process.stdout.write(batch) || once(process.stdout, 'drain'));
}

/** Writes each file under another name, and renames them once all are whole. */
export async function writeFiles(outputs: Output[]): Promise<void> {
  const plans = outputs.map(({ path, pieces }) => ({ pieces, ...plan(path) }));
  const removeDrafts = (): void => {
    for (const { draft } of plans) if (draft) rmSync(draft, { force: true });
  };
  for (const [signal, code] of Object.entries(SIGNALS))
    process.once(signal, () => process.exit(code));
  process.once('exit', removeDrafts);

  for (const { target, draft, pieces } of plans) {
    mkdirSync(dirname(target), { recursive: true });
    const file = await open(draft ?? target, draft ? 'wx' : 'w').catch((error) => {
      throw Object.assign(error, { path: target });
    });
    await pump(pieces, (batch) => file.writeFile(batch)).finally(() => file.close());
  }
  for (const { target, draft } of plans) if (draft) await rename(draft, target);
}

function plan(path: string): { target: string; draft?: string } {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory() || /[\\/]$/.test(path))
    throw new Error(`${printable(path)} is a folder. Name a file.`);
  // A device or a pipe, such as /dev/null, must be written to and not replaced.
  if (stats && !stats.isFile()) return { target: path };
  const target = realPath(resolve(path));
  if (wouldChangeMod(target)) {
    throw new Error(`${printable(path)} would change a mod's own files. Write it somewhere else.`);
  }
  return {
    target,
    draft: join(dirname(target), `.ski-gen-${process.pid}-${basename(target).slice(-64)}`),
  };
}

/** Follows the links in a path that need not exist yet. */
function realPath(path: string): string {
  if (existsSync(path) || path === dirname(path)) return realpathSync(path);
  return join(realPath(dirname(path)), basename(path));
}

function wouldChangeMod(target: string): boolean {
  // A mod may keep its files loose in one folder, where any JSON file would be read as part of it.
  const name = basename(target).toLowerCase();
  const isLoosePart = (text: string): boolean =>
    fileRole(name) === 'json' || text.toLowerCase().includes(name);
  if (configsIn(dirname(target)).some(isLoosePart)) return true;
  for (let folder = dirname(target); folder !== dirname(folder); folder = dirname(folder)) {
    if (/^(config|textures)$/i.test(basename(folder)) && holdsMod(dirname(folder))) return true;
  }
  return false;
}

/** Joins small pieces, and gives the event loop turns so that Ctrl+C is heard. */
async function pump(
  pieces: Pieces,
  write: (batch: string | Uint8Array) => Promise<unknown>,
): Promise<void> {
  let text = '';
  let joined = 0;
  for (const piece of pieces) {
    const isText = typeof piece === 'string';
    if (isText) text += piece;
    if (isText && text.length < BATCH_LENGTH && ++joined < BATCH_PIECES) continue;
    if (text) await write(text);
    if (!isText) await write(piece);
    [text, joined] = ['', 0];
    await nextTurn();
  }
  if (text) await write(text);
}
