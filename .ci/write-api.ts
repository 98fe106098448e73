// Accepts the API of the built packages, by writing the reports that the release suite compares.
import { rmSync } from 'node:fs';
import { reportFolder, writeApiReports } from './api-reports';

rmSync(reportFolder, { recursive: true, force: true });
writeApiReports(reportFolder);
console.log('Wrote the reports in .ci/api. Read their diff: each line is a promise to users.');
