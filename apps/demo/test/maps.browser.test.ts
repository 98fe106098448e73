import { readFileSync } from 'node:fs';
import { Document, NodeIO } from '@gltf-transform/core';
import { EXTMeshoptCompression, KHRDracoMeshCompression } from '@gltf-transform/extensions';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { LEVEL_FILES } from '@hillock/test-kit/levels';
import { dataPath, describeWithData } from '@hillock/test-kit/requirements';
import draco from 'draco3dgltf';
import { MeshoptEncoder } from 'meshoptimizer';
import { PlaneGeometry } from 'three';
import { expect, test } from 'vitest';
import { openArena, read, skipUntil, tapKey, until, widget } from './arena-page';
import { frames } from './driver';

const SMALL = { viewport: { width: 400, height: 300 } };

function drop(page, files) {
  const given = Object.entries(files).map(([name, data]) => [
    name,
    Buffer.from(data).toString('base64'),
  ]);
  return page.evaluate((list) => {
    const dataTransfer = new DataTransfer();
    for (const [name, data] of list)
      dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
    document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, given);
}

/** A green floor `side` units across, with an empty called `hill.001`. */
function createFloor(side) {
  const document = new Document();
  const buffer = document.createBuffer();
  const plane = new PlaneGeometry(side, side, 4, 4).rotateX(-Math.PI / 2);
  const accessor = (type, { array }) =>
    document.createAccessor().setType(type).setArray(array).setBuffer(buffer);
  const primitive = document
    .createPrimitive()
    .setAttribute('POSITION', accessor('VEC3', plane.attributes.position))
    .setIndices(accessor('SCALAR', plane.index))
    .setMaterial(document.createMaterial('lawn').setBaseColorFactor([0, 1, 0, 1]));
  const floor = document.createNode().setMesh(document.createMesh().addPrimitive(primitive));
  document
    .createScene()
    .addChild(floor)
    .addChild(document.createNode('hill.001').setTranslation([side / 4, 0, 0]));
  return document;
}

const width = (page) => read(page, ({ map: { bounds } }) => Math.round(bounds.maxX - bounds.minX));
const status = (page, pattern) =>
  widget(page, 'level-status').filter({ hasText: pattern }).waitFor();

describeWithChromium('maps', () => {
  const openPage = useSite(new URL('..', import.meta.url));
  const open = (stored) => openArena(openPage, 'hill/index.html?seed=1', stored, SMALL);

  test('each is chosen by its picture, and a key shows its routes', async () => {
    const page = await open();
    const names = [];
    for (const map of ['hillside', 'islands', 'tower']) {
      await widget(page, 'map').click();
      expect(
        await widget(page, `map-${map}`).evaluate((card) => getComputedStyle(card).backgroundImage),
      ).toContain(map);
      await widget(page, `map-${map}`).click();
      await frames(page);
      names.push(await page.evaluate(() => hillock.shot.arena.map.routes));
    }
    expect(new Set(names).size).toBe(3);
    await widget(page, 'start').click();
    await until(page, ({ map }, routes) => map.routes === routes, names[2]);
    const lines = () => page.evaluate(() => hillock.renderer.info.render.lines);
    expect(await lines()).toBe(0);
    await tapKey(page, 'KeyC');
    expect(await lines()).toBeGreaterThan(1000);
  });

  test('a compressed level is played as it is dropped, in its own units, and nothing is sent', async () => {
    const page = await open();
    const requests = [];
    page.context().on('request', (request) => requests.push([request.method(), request.url()]));
    await MeshoptEncoder.ready;
    const io = new NodeIO()
      .registerExtensions([KHRDracoMeshCompression, EXTMeshoptCompression])
      .registerDependencies({
        'draco3d.encoder': await draco.createEncoderModule(),
        'meshopt.encoder': MeshoptEncoder,
      });
    for (const [extension, side, metres] of [
      [KHRDracoMeshCompression, 3000, 30],
      [EXTMeshoptCompression, 24, 24],
    ]) {
      const document = createFloor(side);
      document.createExtension(extension).setRequired(true);
      await drop(page, { 'Lawn.GLB': await io.writeBinary(document) });
      await until(
        page,
        ({ map: { bounds } }, wanted) => Math.round(bounds.maxX - bounds.minX) === wanted,
        metres,
      );
      expect(await read(page, ({ map }) => map.hills[0][0])).toBeCloseTo(metres / 4, 0);
    }
    const own = new URL(page.url()).origin;
    expect(
      requests.filter(
        ([method, url]) => method !== 'GET' || !url.replace('blob:', '').startsWith(own),
      ),
    ).toEqual([]);
  });

  test('a file that cannot be played says why and leaves the game, and the scale can be changed', async () => {
    const page = await open();
    await widget(page, 'start').click();
    await until(page, ({ tick }) => tick > 0);
    const { json, resources } = await new NodeIO().writeJSON(createFloor(20), {
      basename: 'my lawn',
    });
    const strip = 'v 0 0 0\nv 0 0 3\nv 6 0 3\nv 6 0 0\nf 1 2 3 4\n';
    for (const [files, reason] of [
      [{ 'notes.txt': 'hello' }, /notes.txt.*\.glb/],
      [{ 'cut.glb': 'glTF' }, /cut.glb.*cannot be read/],
      [{ 'empty.obj': '# nothing' }, /no triangles/],
      [{ 'lawn.gltf': JSON.stringify(json) }, /needs my.*lawn.bin/],
      [{ 'strip.obj': strip }, /strip.obj.*too small/],
    ]) {
      await drop(page, files);
      await status(page, reason);
    }
    expect(await read(page, ({ map }) => map.routes)).toBeNull();

    await page.evaluate(() =>
      hillock.page.ui.widgets.find(({ id }) => id === 'scale').onChange('× 4', 0),
    );
    await status(page, /strip.obj is ready/);
    await drop(page, { 'lawn.gltf': JSON.stringify(json), ...resources });
    await until(page, ({ map }) => map.routes);
    expect(await width(page)).toBe(20);
  });

  describeWithData('levels', "other people's levels", () => {
    test.each(LEVEL_FILES)('%s is dropped, and played to its end', async (file) => {
      const page = await open({ winningScore: 3 });
      await drop(page, { [file]: readFileSync(dataPath('levels', file)) });
      await until(page, ({ phase }) => phase === 'playing');
      await skipUntil(page, ({ phase }) => phase === 'game-over');
      await widget(page, 'winner').waitFor();
    });
  });
});
