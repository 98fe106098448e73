import { readdirSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { slug } from 'github-slugger';
import { type DefaultTheme, defineConfig } from 'vitepress';

/** .ci/write-site.ts copies the repository's Markdown here. */
const pages = fileURLToPath(new URL('../pages', import.meta.url));

const START = ['getting-started', 'demo', 'engines', 'conventions'];
const PROJECT = ['architecture', 'benchmarks'];

const namesIn = (folder: string): string[] =>
  readdirSync(`${pages}/${folder}`).flatMap((file) => /^(.*)\.md$/.exec(file)?.[1] ?? []);

function itemOf(page: string): DefaultTheme.SidebarItem {
  const title = /^# (.*)/m.exec(readFileSync(`${pages}/${page}.md`, 'utf8'))?.[1] ?? page;
  return { text: title.replaceAll('`', ''), link: `/${page}` };
}

const inDocs = (name: string): DefaultTheme.SidebarItem => itemOf(`docs/${name}`);
const readme = readFileSync(`${pages}/index.md`, 'utf8');
const guides = namesIn('docs/guides').sort(
  (a, b) => readme.indexOf(`guides/${a}.md`) - readme.indexOf(`guides/${b}.md`),
);
const reference = namesIn('docs').filter((name) => ![...START, ...PROJECT].includes(name));

export default defineConfig({
  title: 'Hillock',
  description: 'Small gameplay libraries that drop into any engine.',
  base: process.env.HILLOCK_SITE_BASE ?? '/',
  srcDir: 'pages',
  outDir: 'dist',
  cacheDir: '.cache',
  head: [['link', { rel: 'icon', href: 'data:,' }]],
  // Headings and angle brackets mean what they do on GitHub, where the same pages are read.
  markdown: { html: false, anchor: { slugify: (title) => slug(title) }, attrs: { disable: true } },
  ignoreDeadLinks: 'localhostLinks',
  themeConfig: {
    search: { provider: 'local' },
    outline: [2, 3],
    // These are sites of their own, which the router must leave to the browser.
    nav: [
      { text: 'Manual', link: '/docs/getting-started' },
      { text: 'API', link: '/api/index.html', target: '_self' },
      { text: 'Examples', link: '/examples/index.html', target: '_self' },
      { text: 'Play the demo', link: '/demo/index.html', target: '_self' },
    ],
    sidebar: [
      { text: 'Start', items: START.map(inDocs) },
      { text: 'Guides', items: guides.map((name) => inDocs(`guides/${name}`)) },
      { text: 'Packages', items: namesIn('packages').map((name) => itemOf(`packages/${name}`)) },
      { text: 'Reference', items: reference.map(inDocs) },
      { text: 'The project', items: [...PROJECT.map(inDocs), itemOf('CONTRIBUTING')] },
    ],
  },
});
