import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';

/** A folder of `files` that lasts as long as the test. */
export function scratchFolder(files = []) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'ski-gen-')));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const { name, data } of files) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), data);
  }
  return folder;
}

export const under = (folder, files) =>
  files.map((file) => ({ ...file, name: `${folder}/${file.name}` }));
