// Gives a run of the tests one folder, in which each site is built once for all its test files.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export default function setup(project) {
  const folder = mkdtempSync(join(tmpdir(), 'hillock-sites-'));
  const empty = () => rmSync(folder, { recursive: true, force: true });
  project.provide('sitesFolder', folder);
  project.onTestsRerun(empty);
  return empty;
}
