// Adds up the JSON reports that Vitest wrote into a folder, as one closing line.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface Report {
  testResults: { status: string; assertionResults: { status: string }[] }[];
}

const folder = process.argv[2];
const statuses = readdirSync(folder)
  .flatMap((file) => (JSON.parse(readFileSync(join(folder, file), 'utf8')) as Report).testResults)
  .flatMap(({ status, assertionResults }) => {
    const tests = assertionResults.map((test) => test.status);
    // A file that fails to load, or fails in a hook, has no failed test to show for it.
    return status === 'failed' && !tests.includes('failed') ? [...tests, 'failed'] : tests;
  });

const count = (status: string): number => statuses.filter((other) => other === status).length;
const skipped = statuses.length - count('passed') - count('failed');
console.log(
  `${count('passed')} passed, ${count('failed')} failed${skipped ? `, ${skipped} skipped` : ''}`,
);
