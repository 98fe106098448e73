// What must hold before a release. Both projects need the packages to be built.
import { defineConfig } from 'vitest/config';
import { configureTests } from '../../vitest.config.ts';

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      configureTests(true, {
        name: 'release',
        include: ['.ci/release/*.test.ts'],
        isolate: true,
        testTimeout: 600_000,
        hookTimeout: 600_000,
      }),
      configureTests(true, {
        name: 'built',
        include: ['packages/*/test/**/*.test.ts'],
        exclude: ['**/*.browser.test.ts', '**/node_modules/**'],
      }),
    ],
  },
});
