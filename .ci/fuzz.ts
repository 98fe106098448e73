// The long pass over every test named `fuzz: ...`.
import { randomBytes } from 'node:crypto';
import { parseArgs } from 'node:util';
import { startVitest } from 'vitest/node';

const { values, positionals: filters } = parseArgs({
  allowPositionals: true,
  options: {
    seed: {
      type: 'string',
      default: process.env.HILLOCK_FUZZ_SEED ?? randomBytes(6).toString('hex'),
    },
    scale: { type: 'string', default: process.env.HILLOCK_FUZZ ?? '50' },
    minutes: { type: 'string', default: '30' },
    megabytes: { type: 'string', default: '2048' },
  },
});
const [scale, minutes, megabytes] = (['scale', 'minutes', 'megabytes'] as const).map((name) => {
  const value = Number(values[name]);
  if (value > 0 && Number.isFinite(value)) return value;
  console.error(`--${name} must be a number above 0, got ${values[name]}`);
  return process.exit(2);
});

const again = ['pnpm fuzz', ...filters, `--seed=${values.seed}`, `--scale=${scale}`].join(' ');
console.log(`Fuzzing within ${minutes} min and ${megabytes} MB. To repeat this run: ${again}`);

// A test that hangs never yields to a timer of its own, and typed arrays lie outside the heap that
// V8 can cap. So the tests run in threads, and this one watches the whole process.
const running = new Set<string>();
setInterval(() => {
  if (process.uptime() > minutes * 60) stop(`Passed ${minutes} min`);
  if (process.memoryUsage.rss() > megabytes * 1e6) stop(`Passed ${megabytes} MB`);
}, 50).unref();

process.env.HILLOCK_FUZZ = String(scale);
process.env.HILLOCK_FUZZ_SEED = values.seed;
let passed = 0;
await startVitest('test', filters, {
  watch: false,
  testNamePattern: 'fuzz: ',
  pool: 'threads',
  maxWorkers: 2,
  testTimeout: 0,
  reporters: [
    'default',
    {
      onTestModuleQueued: ({ relativeModuleId }) => void running.add(relativeModuleId),
      onTestModuleEnd: ({ relativeModuleId }) => void running.delete(relativeModuleId),
      onTestCaseResult(test) {
        if (test.result().state === 'passed') passed++;
      },
    },
  ],
});
if (process.exitCode) stop('The fuzzing failed');
if (passed === 0) stop('No fuzz test ran');

function stop(why: string): never {
  const where = running.size > 0 ? ` in ${[...running].join(' or ')}` : '';
  console.error(`${why}${where}. To repeat this run: ${again}`);
  process.exit(1);
}
