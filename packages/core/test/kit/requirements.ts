// Tests that need something from outside the repository skip, and say why, when it is missing.
// Under CI they fail instead.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, test } from 'vitest';

/** The full path of the first of `names` that is on PATH. */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = names.flatMap((name) => folders.map((folder) => join(folder, name)));
  return candidates.find((path) => existsSync(path));
}

/** Runs `suite` when `found` is truthy. `missing` says what to install or set. */
export function describeWith(found, missing, title, suite) {
  if (found) return describe(title, suite);
  if (process.env.CI) {
    return test(title, () => {
      throw new Error(missing);
    });
  }
  process.stderr.write(`Skipped "${title}": ${missing}\n`);
  return test.skip(`${title} (${missing})`);
}

/** A path inside the folder of other people's maps, models and mods. */
export function dataPath(...parts) {
  return join(process.env.HILLOCK_DATA ?? '', ...parts);
}

/** Runs `suite` when HILLOCK_DATA has `folder`. Read the files inside the tests, not around them. */
export function describeWithData(folder, title, suite) {
  const found = process.env.HILLOCK_DATA && existsSync(dataPath(folder));
  return describeWith(found, `set HILLOCK_DATA to a folder that holds ${folder}/`, title, suite);
}
