import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const PAGES = ['index', 'babylon-hill', 'phaser-paths', 'phaser-slope', 'pixi-forge'];

export default defineConfig({
  appType: 'mpa',
  // The packages are read from source, so nothing has to be built first.
  resolve: { tsconfigPaths: true },
  server: { host: '127.0.0.1', port: 5174 },
  build: {
    rolldownOptions: {
      input: PAGES.map((page) => fileURLToPath(new URL(`${page}.html`, import.meta.url))),
    },
  },
});
