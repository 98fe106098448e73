import { readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../workspace';
import { anchorsOf, linksOf, listPages } from './markdown';
import { listFiles } from './scratch';

const files = await listFiles();
const read = (page) => readFileSync(join(root, page), 'utf8');

function brokenLinks(page, text = read(page)) {
  return linksOf(text).filter((link) => {
    if (/^([a-z]+:|\/\/)/i.test(link)) return false;
    const [path, anchor] = link.split('#').map(decodeURIComponent);
    const from = path.startsWith('/') ? '.' : posix.dirname(page);
    const target = path ? posix.join(from, path).replace(/\/$/, '') : page;
    if (!files.some((file) => target === '.' || `${file}/`.startsWith(`${target}/`))) return true;
    return anchor && target.endsWith('.md') && !anchorsOf(read(target)).includes(anchor);
  });
}

test.each(await listPages())('the links of %s lead somewhere', (page) => {
  expect(brokenLinks(page)).toEqual([]);
});

test('a link to a missing file, picture or heading is found', () => {
  const good = '[a](../packages/core/) [b](formats.md#saves) [c](https://example.com)';
  const bad = '[d](lost.md) ![e](lost.png) [f](formats.md#lost) <img src="lost.gif">';
  expect(brokenLinks('docs/page.md', `${good} ${bad}`)).toEqual([
    'lost.md',
    'lost.png',
    'formats.md#lost',
    'lost.gif',
  ]);
});
