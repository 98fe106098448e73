import { fork } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, onTestFinished, test } from 'vitest';
import { describeWithServer, layCable, serverNode } from '../../../packages/online/test/hosting';
import { seatOf, seesLabel, takeFirstCoin, watchLabels } from './coins-page';

const FILES = ['online.html', ...['game', 'server', 'main'].map((name) => `src/online/${name}.ts`)];

test('the game of coins is under 100 lines in all', () => {
  const texts = FILES.map((file) => readFileSync(new URL(`../${file}`, import.meta.url), 'utf8'));
  expect(texts.join('').split('\n').length).toBeLessThan(100);
});

async function startServer() {
  const child = fork(new URL('../src/online/server.ts', import.meta.url), {
    env: { PORT: '0' },
    execPath: serverNode,
    execArgv: ['--import', 'tsx'],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  onTestFinished(() => child.kill());
  return /server=(\S+)/.exec(await once(child.stdout, 'data'))[1];
}

describeWithChromium('the game of coins', () => {
  const openPage = useSite(new URL('..', import.meta.url));
  const open = (server) => openPage(`online.html?server=${server}`, { init: watchLabels });

  test('plays with no server', async () => {
    const page = await open('');
    await page.keyboard.down('KeyD');
    await page.waitForFunction(() => window.labels?.[0].x > 100);
  });

  describeWithServer('online', () => {
    test('two play, and a seat and its score last through reloads, drops and strangers', async () => {
      const url = await startServer();
      const cable = await layCable(url);
      const ann = await open(url);
      expect(await seatOf(ann)).toBe(0);
      const bo = await open(cable.url);
      expect(await seatOf(bo)).toBe(1);
      await takeFirstCoin(bo);
      const expectKept = async (...pages) => {
        expect(await seatOf(bo)).toBe(1);
        for (const page of [bo, ...pages]) await seesLabel(page, 1, /^Player 2: [1-9]/);
      };
      await expectKept(ann);

      await bo.reload();
      await expectKept();

      // A drop, a reload while reconnecting, another while joining, and a stranger meanwhile.
      bo.removeAllListeners('console').removeAllListeners('pageerror');
      const asking = () => bo.waitForRequest(`${cable.url}/seat`);
      await Promise.all([asking(), cable.pullOut()]);
      for (const _ of [1, 2]) await Promise.all([asking(), bo.reload({ waitUntil: 'commit' })]);
      const stranger = await open(url);
      expect(await seatOf(stranger)).toBe(2);
      cable.plugIn();
      await expectKept(stranger);

      // A tab that is opened from this one has a copy of its storage, and is someone else.
      const [copy] = await Promise.all([
        bo.waitForEvent('popup'),
        bo.evaluate(() => void window.open(location.href)),
      ]);
      expect(await seatOf(copy)).toBe(3);
      await expectKept(copy);
    });

    test('the only person in a room reloads, and is back in it', async () => {
      const page = await open(await startServer());
      await seatOf(page);
      await page.keyboard.down('KeyD');
      await page.waitForFunction(() => window.labels[0].x === 620);
      await page.reload();
      await seatOf(page);
      expect(await page.evaluate(() => window.labels[0].x)).toBeGreaterThan(200);
    });
  });
});
