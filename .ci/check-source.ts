// Applies the layering rules and the ban on unrepeatable math to every source file, and keeps
// folders small.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { findViolations } from './source-rules';

const MAX_FILES = 15;

const files = ['packages', 'apps']
  .flatMap((area) => readdirSync(area).map((name) => `${area}/${name}/src`))
  .filter((folder) => existsSync(folder))
  .flatMap((folder) =>
    readdirSync(folder, { recursive: true, encoding: 'utf8' }).map(
      (file) => `${folder}/${file.replaceAll('\\', '/')}`,
    ),
  )
  .filter((file) => /\.[cm]?[jt]s$/.test(file));

const violations = files.flatMap((file) => findViolations(file, readFileSync(file, 'utf8')));
for (const [folder, count] of countByFolder()) {
  if (count > MAX_FILES) violations.push(`${folder}: ${count} files. Group them by concept.`);
}
for (const violation of violations) console.error(violation);
console.log(`Checked layers and math in ${files.length} files: ${violations.length} violations.`);
if (violations.length > 0 || files.length === 0) process.exit(1);

function countByFolder(): Map<string, number> {
  const counts = new Map<string, number>();
  for (const folder of files.map(dirname)) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return counts;
}
