import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defaultMod, generateSlope } from '@hillock/ski-gen';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';

const inRoot = (path) => fileURLToPath(new URL(`../../../${path}`, import.meta.url));

/** Runs the app's own `slope` script, so that Phaser loads what the command really writes. */
function exportSlope(folder) {
  const { scripts } = JSON.parse(readFileSync(inRoot('apps/examples/package.json'), 'utf8'));
  const words = scripts.slope.replace(/^.*ski-gen /, '').split(' ');
  const cli = inRoot('packages/ski-gen/src/cli/index.ts');
  const args = words.map((word) => word.replace(/^public/, () => folder));
  execFileSync(process.execPath, ['--import', 'tsx', cli, ...args, '--quiet'], { cwd: inRoot('') });
}

describeWithChromium('the packages in other engines', () => {
  const slopeFolder = mkdtempSync(join(tmpdir(), 'hillock-slope-'));
  beforeAll(() => exportSlope(slopeFolder));
  afterAll(() => rmSync(slopeFolder, { recursive: true }));
  const openPage = useSite(new URL('..', import.meta.url));

  const foreign = [];
  afterEach(() => expect(foreign.splice(0)).toEqual([]));

  /** Follows a link on the index. A request to another host is stopped, and fails the test. */
  async function openExample(name) {
    const page = await openPage();
    const { origin } = new URL(page.url());
    await page.route(
      (url) => url.origin !== origin,
      (route) => foreign.push(route.request().url()) && route.abort(),
    );
    await page.route(/\/slope\.[\w.]+$/, (route) =>
      route.fulfill({ path: join(slopeFolder, basename(route.request().url())) }),
    );
    await page.getByRole('link', { name }).click();
    await page.waitForFunction(() => window.example);
    return page;
  }
  const status = (page) => page.locator('output').textContent();

  /** The red, green and blue that the screen shows at a point of the page. */
  async function colorAt(page, [x, y]) {
    const png = await page.screenshot({ clip: { x, y, width: 1, height: 1 } });
    return page.evaluate(
      async (bytes) => {
        const pen = new OffscreenCanvas(1, 1).getContext('2d');
        pen.drawImage(await createImageBitmap(new Blob([new Uint8Array(bytes)])), 0, 0);
        return [...pen.getImageData(0, 0, 1, 1).data.slice(0, 3)];
      },
      [...png],
    );
  }

  describe('Babylon.js', () => {
    const toScreen = (page, point) =>
      page.evaluate((point) => {
        const { scene, character } = example;
        const vector = character.position.clone().fromArray(point);
        const { x, y } = vector.constructor.TransformCoordinates(
          vector,
          scene.getTransformMatrix(),
        );
        const rect = document.querySelector('canvas').getBoundingClientRect();
        return [rect.x + ((1 + x) / 2) * rect.width, rect.y + ((1 - y) / 2) * rect.height];
      }, point);

    test('the character walks up the ramp, takes the hill and wins, and the hill turns gold', async () => {
      const page = await openExample('take the hill');
      await page.keyboard.down('KeyW');
      await page.waitForFunction(() => example.hill.winner !== null);

      expect(await status(page)).toMatch('You win');
      expect(await page.evaluate(() => example.hill.scores)).toEqual([3]);
      // On the 2 m stone, with half its 0.9 m depth between it and the wall at z = −5.
      const drawn = await page.evaluate(() => example.character.position.asArray());
      expect(drawn).toEqual([0, 2, -4.55].map((part) => expect.closeTo(part, 5)));
      const [red, green, blue] = await colorAt(page, await toScreen(page, [-1.5, 2.05, -1]));
      expect([red > 200, green > 170, blue < 80]).toEqual([true, true, true]);
    });

    test("right is right on the screen, and a click on the engine's canvas jumps", async () => {
      const page = await openExample('take the hill');
      await page.evaluate(() => {
        window.highest = 0;
        example.scene.onAfterRenderObservable.add(() => {
          highest = Math.max(highest, example.character.position.y);
        });
      });
      await page.waitForFunction(() => example.body.grounded);
      await page.mouse.click(320, 200);
      await page.waitForFunction(() => highest > 2 && example.body.grounded);
      expect(await page.evaluate(() => highest)).toBeCloseTo(2.5, 0);

      await page.keyboard.down('KeyD');
      const moved = await page.waitForFunction(() => {
        const { position } = example.character;
        return Math.abs(position.x) > 1 && position.asArray();
      });
      const [x] = await toScreen(page, await moved.jsonValue());
      expect(x).toBeGreaterThan(325);
    });
  });

  describe('Phaser', () => {
    const [GRASS, MUD] = [0, 1];
    const tileOnScreen = (page, cell) =>
      page.evaluate(([x, y]) => {
        const rect = document.querySelector('canvas').getBoundingClientRect();
        const size = rect.width / example.map.width;
        return [rect.x + (x + 0.5) * size, rect.y + (y + 0.5) * size];
      }, cell);

    /** Clicks a tile, waits for the walker to stand on `end`, and gives the kinds it walked on. */
    async function walk(page, clicked, end = clicked) {
      await page.evaluate(() => {
        const { scene, map, walker } = example;
        window.trodden = new Set();
        scene.events.on('postupdate', () => {
          trodden.add(map.getTileAtWorldXY(walker.x, walker.y).index);
        });
      });
      await page.mouse.click(...(await tileOnScreen(page, clicked)));
      await page.waitForFunction(
        ([x, y]) => example.walker.x === x * 40 + 20 && example.walker.y === y * 40 + 20,
        end,
      );
      return page.evaluate(() => [...trodden]);
    }

    test('a click leads round walls, water and mud, and into mud when it must', async () => {
      const page = await openExample('paths on a tile map');
      expect(await walk(page, [18, 2])).toEqual([GRASS]);
      expect(await colorAt(page, await tileOnScreen(page, [18, 2]))).toEqual([0xff, 0x6b, 0x5e]);
      // Three steps on grass, then two in mud at 5 each.
      expect(await walk(page, [18, 7])).toEqual([GRASS, MUD]);
      expect(await status(page)).toBe('Cost 13.0');
    });

    test('a click inside the walled yard leads to the nearest tile outside it', async () => {
      const page = await openExample('paths on a tile map');
      await walk(page, [3, 3], [3, 5]);
      expect(await status(page)).toBe('As near as it gets');
    });

    test("Phaser's loader reads every tile and tree of a Tiled export", async () => {
      const page = await openExample('a slope from a Tiled file');
      const loaded = await page.evaluate(() => {
        const { map, trees } = example;
        const kindOf = ({ frame }) => map.tilesets[0].tileProperties[frame.name].kind;
        return {
          tiles: map.layer.data.flat().map((tile) => tile.properties.kind),
          trees: trees.map((tree) => [kindOf(tree), tree.x / 16, tree.y / 16]),
        };
      });

      const mod = defaultMod;
      const slope = generateSlope({ mod, seed: 'powder', width: 25, length: 400, clearLane: true });
      expect(slope.objects.length).toBeGreaterThan(100);
      expect(loaded).toEqual({
        tiles: Array.from(slope.tiles, (kind) => mod.tiles[kind].name),
        trees: slope.objects.map(({ kind, x, y }) => [mod.objects[kind].name, x, y]),
      });
    });

    test('a skier steered out of the lane crashes where Phaser drew a tree', async () => {
      const page = await openExample('a slope from a Tiled file');
      // Frames of one step each, so that the turn begins at the same place on any machine.
      const rideTo = (distance) =>
        page.evaluate((distance) => {
          const { scene, run } = example;
          scene.game.loop.sleep();
          for (let frame = 0; frame < 10_000 && !run.crashed && run.distance < distance; frame++) {
            scene.events.emit('update', 0, 1000 / 60);
          }
        }, distance);
      await rideTo(200);
      expect(await status(page)).toBe('200 m');
      const start = await page.evaluate(() => example.skier.x);
      await page.keyboard.down('ArrowRight');
      await rideTo(300);

      expect(await status(page)).toMatch(/^Crashed at \d+ m$/);
      const { x, gap } = await page.evaluate(() => {
        const { x, y } = example.skier;
        const gaps = example.trees.map((tree) => Math.hypot(tree.x - x, tree.y - y));
        return { x, gap: Math.min(...gaps) / 16 };
      });
      expect(x).toBeGreaterThan(start);
      // No point of a 0.8 × 1 m hitbox is further from its middle.
      expect(gap).toBeLessThanOrEqual(Math.hypot(0.4, 0.5));
    });
  });

  describe('PixiJS', () => {
    /** Stops the page's clock, so that the test alone says how much time passes. */
    async function openForge() {
      const page = await openExample('the forge');
      await page.getByRole('slider', { name: 'Speed' }).waitFor();
      await page.evaluate(() => example.app.stop());
      const play = (frames) =>
        page.evaluate((frames) => {
          const { app, hammer, hammerFrames, particles } = example;
          return Array.from({ length: frames }, () => {
            app.ticker.update(app.ticker.lastTime + 46);
            return {
              frame: hammerFrames.indexOf(hammer.texture),
              particles: particles.count,
              status: document.querySelector('output').value,
            };
          });
        }, frames);
      async function click(role, name, across = 0.5) {
        const box = await page.getByRole(role, { name }).boundingBox();
        await page.mouse.click(box.x + box.width * across, box.y + box.height / 2);
      }
      return { page, play, click };
    }

    test('the hammer shows its frames in order, and the last one throws sparks', async () => {
      const { play, click } = await openForge();
      await click('switch', 'Fire');
      await play(30);
      // A swing takes 0.92 s, which is 20 of these frames.
      const frames = await play(21);
      const changes = frames.slice(1).map((now, i) => ({ was: frames[i], now }));

      const turns = changes.filter(({ was, now }) => was.frame !== now.frame);
      expect(turns.map(({ was, now }) => `${was.frame}>${now.frame}`).sort()).toEqual([
        '0>1',
        '1>2',
        '2>3',
        '3>4',
        '4>0',
      ]);
      const strikes = changes.filter(({ was, now }) => was.status !== now.status);
      expect(strikes).toMatchObject([{ was: { frame: 3 }, now: { frame: 4, particles: 80 } }]);
    });

    test('the menu answers the mouse and the keys', async () => {
      const { page, play, click } = await openForge();
      const flame = await page.evaluate(() => {
        const { x, y } = example.hammer.parent.toGlobal({ x: 2.8, y: 1.3 });
        return [x, y + example.app.canvas.getBoundingClientRect().y];
      });
      await play(1);
      // From orange to white, as the flames pile up.
      const [red] = await colorAt(page, flame);
      expect(red).toBeGreaterThan(150);

      await click('slider', 'Speed', 0.01);
      await page.keyboard.press('ArrowDown');
      await page.keyboard.press('Enter');
      const frames = await play(30);
      expect(new Set(frames.map(({ frame }) => frame)).size).toBe(1);
      expect(frames.at(-1).particles).toBe(0);
      expect(await colorAt(page, flame)).toEqual([0x23, 0x2a, 0x56]);

      await click('button', 'Strike now');
      expect(await play(1)).toMatchObject([{ particles: 80 }]);
    });
  });
});
