import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';
import { skiMod } from './ski-mod-plugin.ts';

const PAGES = ['.', 'hill', 'defuse', 'online', 'ski', 'studio'];

const HEAD = `<head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
    <link rel="icon" href="/icon.svg" />`;

const sharedHead: Plugin = {
  name: 'shared-head',
  transformIndexHtml: { order: 'pre', handler: (html) => html.replace('<head>', HEAD) },
};

export default defineConfig({
  // Relative addresses, so the built site works from any static folder.
  base: './',
  appType: 'mpa',
  // The packages are read from source: nothing has to be built first, and an edit shows at once.
  resolve: { tsconfigPaths: true },
  server: { host: '127.0.0.1' },
  plugins: [skiMod(), sharedHead],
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
