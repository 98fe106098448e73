import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vite';

const folder = new URL('.', import.meta.url);
const pages = readdirSync(folder).filter((name) => name.endsWith('.html'));

export default defineConfig({
  appType: 'mpa',
  // The packages are read from source, so nothing has to be built first.
  resolve: { tsconfigPaths: true },
  server: { host: '127.0.0.1', port: 5174 },
  build: {
    rolldownOptions: {
      input: pages.map((page) => fileURLToPath(new URL(page, folder))),
    },
  },
});
