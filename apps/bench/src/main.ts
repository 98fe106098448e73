// Runs the named suites, or all of them, each in a process of its own so that none warms or
// pollutes another. The suites import the built packages, as users do.
import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const folder = fileURLToPath(new URL('suites', import.meta.url));
const suites = readdirSync(folder)
  .filter((file) => file.endsWith('.ts'))
  .map((file) => basename(file, '.ts'));
const [name, ...rest] = process.argv.slice(2);

if (name !== undefined && !suites.includes(name)) {
  console.error(`There is no benchmark "${name}". Choose from: ${suites.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const suite of name === undefined ? suites : [name]) {
  console.log(`\n## ${suite}`);
  // A large young generation lets `bytesPerCall` count allocation with no collection in between.
  const flags = ['--expose-gc', '--min-semi-space-size=64', '--max-semi-space-size=64'];
  const args = [...flags, '--import', 'tsx', join(folder, `${suite}.ts`), ...rest];
  if (spawnSync(process.execPath, args, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
