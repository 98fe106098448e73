// Applies the layering rules and the ban on unrepeatable math to every source file.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { findViolations } from './source-rules';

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
for (const violation of violations) console.error(violation);
console.log(`Checked layers and math in ${files.length} files: ${violations.length} violations.`);
if (violations.length > 0 || files.length === 0) process.exit(1);
