// Follows "Put your game online" in an empty folder, from tarballs. Its files are the example's.
import { spawn } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeWithChromium, launchChromium } from '@hillock/test-kit/browser';
import { expect, onTestFinished, test } from 'vitest';
import { seatOf, seesLabel, takeFirstCoin, watchLabels } from '../../apps/examples/test/coins-page';
import {
  describeWithServer,
  findFreePort,
  serverNode,
  until,
} from '../../packages/online/test/hosting';
import { root } from '../workspace';
import { blocksOf } from './markdown';
import { createProject, npmInstall, run } from './scratch';

const blocks = blocksOf(readFileSync(join(root, 'docs/guides/online.md'), 'utf8'));
const blockIn = (wanted) => `${blocks.find(({ language }) => language === wanted).code}\n`;
const FILES = ['game.ts', 'main.ts', 'server.ts'];

/** `scratch` holds the tarballs by the time that the tests run. */
export function describeOnlineGuide(scratch: string): void {
  test.each(FILES)('the guide shows the example’s %s', (file) => {
    const example = readFileSync(join(root, 'apps/examples/src/online', file), 'utf8');
    expect(blockIn(`ts [${file}]`)).toBe(example);
  });

  describeWithChromium('the online guide', () => {
    describeWithServer('from tarballs', () => {
      test('serves and plays', async () => {
        const wanted = /npm install (.*)/.exec(blockIn('sh'))[1].split(' ');
        const project = createProject(join(scratch, 'online-guide'));
        await run(project, 'npm', ['pkg', 'set', 'type=module']);
        const toTarball = (name) =>
          readdirSync(scratch).find(
            (file) =>
              file.startsWith(`${name.slice(1).replace('/', '-')}-`) && file.endsWith('.tgz'),
          );
        await npmInstall(
          project,
          ...wanted.map((name) =>
            name.startsWith('@hillock/') ? join(scratch, toTarball(name)) : name,
          ),
        );
        writeFileSync(join(project, 'index.html'), blockIn('html'));
        for (const file of FILES) writeFileSync(join(project, file), blockIn(`ts [${file}]`));

        const server = await start(project, ['server.ts'], { PORT: '0' });
        const vite = [
          'node_modules/vite/bin/vite.js',
          '--host=127.0.0.1',
          `--port=${await findFreePort()}`,
        ];
        const site = await start(project, vite, { NO_COLOR: '1' });
        const browser = await launchChromium();
        onTestFinished(() => browser.close());
        const pages = [await browser.newPage(), await browser.newPage()];
        for (const [seat, page] of pages.entries()) {
          page.setDefaultTimeout(120_000);
          await page.addInitScript(watchLabels);
          await page.goto(`${site}?server=${new URL(server).host}`);
          expect(await seatOf(page)).toBe(seat);
        }
        await takeFirstCoin(pages[1]);
        await seesLabel(pages[0], 1, /^Player 2: [1-9]/);
      });
    });
  });
}

/** Starts a program in the project, and gives the first address that it prints. */
function start(project, args, env) {
  const child = spawn(serverNode, args, { cwd: project, env, stdio: ['pipe', 'pipe', 'inherit'] });
  onTestFinished(() => child.kill());
  let output = '';
  child.stdout.on('data', (text) => (output += text));
  return until(() => /http:\S+/.exec(output)?.[0]);
}
