import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';
import { skiMod } from './ski-mod-plugin.ts';

const PAGES = ['.', 'hill', 'defuse', 'online', 'ski', 'studio'];

export default defineConfig({
  // Relative addresses, so the built site works from any static folder.
  base: './',
  appType: 'mpa',
  // The packages are read from source: nothing has to be built first, and an edit shows at once.
  resolve: { tsconfigPaths: true },
  server: { host: '127.0.0.1' },
  plugins: [skiMod()],
  worker: { format: 'es' },
  // A library that is first met in the worker would reload the page in the middle of a bake.
  optimizeDeps: { entries: ['index.html', '*/index.html', 'src/**/*.worker.ts'] },
  build: {
    // three.js is one large chunk, and only the 3D games load it.
    chunkSizeWarningLimit: 800,
    rolldownOptions: {
      input: PAGES.map((page) => fileURLToPath(new URL(`${page}/index.html`, import.meta.url))),
    },
  },
});
