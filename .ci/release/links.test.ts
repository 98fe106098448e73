import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../workspace';
import { findBrokenLinks, listPages } from './markdown';
import { listFiles } from './scratch';

const files = await listFiles();
const read = (page) => readFileSync(join(root, page), 'utf8');

test.each(await listPages())('the links of %s lead somewhere', (page) => {
  expect(findBrokenLinks(page, files, read)).toEqual([]);
});

test('a link to a missing file, picture or heading is found', () => {
  const good = '[a](../packages/core/) [b](formats.md#saves) [c](https://example.com)';
  const bad = '[d](lost.md) ![e](lost.png) [f](formats.md#lost) <img src="lost.gif">';
  expect(
    findBrokenLinks('docs/page.md', files, (page) =>
      page === 'docs/page.md' ? `${good} ${bad}` : read(page),
    ),
  ).toEqual(['lost.md', 'lost.png', 'formats.md#lost', 'lost.gif']);
});
