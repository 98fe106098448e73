import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig, type Plugin } from 'vite';

const folder = new URL('.', import.meta.url);
const pages = readdirSync(folder).filter((name) => name.endsWith('.html'));

const HEAD = `<head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover" />
    <link rel="icon" href="data:," />`;

const sharedHead: Plugin = {
  name: 'shared-head',
  transformIndexHtml: { order: 'pre', handler: (html) => html.replace('<head>', HEAD) },
};

export default defineConfig({
  appType: 'mpa',
  // The packages are read from source, so nothing has to be built first.
  resolve: { tsconfigPaths: true },
  plugins: [sharedHead],
  server: { host: '127.0.0.1', port: 5174 },
  build: {
    rolldownOptions: {
      input: pages.map((page) => fileURLToPath(new URL(page, folder))),
    },
  },
});
