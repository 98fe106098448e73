import { Document, NodeIO } from '@gltf-transform/core';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';

/** One wide triangle, 3 m up, as a .glb file. */
async function makeLevel() {
  const document = new Document();
  const positions = document.createAccessor().setType('VEC3').setBuffer(document.createBuffer());
  positions.setArray(Float32Array.of(-90, 0, -50, 90, 0, -50, 0, 0, 90));
  const floor = document.createPrimitive().setAttribute('POSITION', positions);
  const node = document.createNode().setTranslation([0, 3, 0]);
  document.createScene().addChild(node.setMesh(document.createMesh().addPrimitive(floor)));
  return [...(await new NodeIO().writeBinary(document))];
}

describeWithChromium('the walking example', () => {
  const openPage = useSite(new URL('..', import.meta.url));

  test('walks onto the turntable, is turned by it, and stands on a dropped level', async () => {
    // The test steps the game itself, since drawing every frame is slow with no GPU.
    const init = () => Object.assign(window, { requestAnimationFrame: () => 0 });
    const page = await openPage('walk.html', { viewport: { width: 320, height: 320 }, init });
    await page.waitForFunction(() => window.example, null, { polling: 100 });
    const play = (frames) =>
      page.evaluate((frames) => {
        for (let frame = 0; frame < frames; frame++) example.step(1 / 60);
        example.draw();
        return { height: example.body.position[1], yaw: example.look.y };
      }, frames);

    await page.keyboard.down('d');
    await page.evaluate(() => {
      for (let frame = 0; frame < 300 && example.body.position[0] < 3; frame++)
        example.step(1 / 60);
    });
    await page.keyboard.up('d');
    const [before, after] = [await play(30), await play(60)];
    expect(after.height).toBeCloseTo(0.3, 5);
    expect(after.yaw - before.yaw).toBeCloseTo(0.8, 5);

    await page.evaluate(
      (bytes) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(bytes)], 'deck.glb'));
        dispatchEvent(new DragEvent('drop', { dataTransfer }));
      },
      await makeLevel(),
    );
    await expect
      .poll(() => page.locator('output').textContent(), { timeout: 60_000 })
      .toBe('deck.glb');
    expect((await play(60)).height).toBe(3);
  });
});
