import { Document, NodeIO } from '@gltf-transform/core';
import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';

/** One triangle, ten units tall, as a .glb file. */
async function makeFile() {
  const document = new Document();
  const positions = document.createAccessor().setType('VEC3').setBuffer(document.createBuffer());
  positions.setArray(Float32Array.of(-1, 0, 0, 1, 0, 0, 0, 10, 0));
  const mesh = document
    .createMesh()
    .addPrimitive(document.createPrimitive().setAttribute('POSITION', positions));
  document.createScene().addChild(document.createNode('sail').setMesh(mesh));
  return [...(await new NodeIO().writeBinary(document))];
}

describeWithChromium('the third-person example', () => {
  const openPage = useSite(new URL('..', import.meta.url));

  test('runs up the stairs, takes a dropped model, and keeps it when the next is no model', async () => {
    // The test steps the game itself, since drawing every frame is slow with no GPU.
    const init = () => Object.assign(window, { requestAnimationFrame: () => 0 });
    const page = await openPage('character.html', { viewport: { width: 320, height: 320 }, init });
    await page.waitForFunction(() => window.example, null, { polling: 100 });
    await page.keyboard.down('w');
    const height = await page.evaluate(() => {
      for (let frame = 0; frame < 180; frame++) example.step(1 / 60);
      example.draw();
      return example.body.position[1];
    });
    expect(height).toBeCloseTo(1.44, 2);

    const drop = (name, bytes) =>
      page.evaluate(
        ([name, bytes]) => {
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
          dispatchEvent(new DragEvent('drop', { dataTransfer }));
        },
        [name, bytes],
      );
    const status = page.locator('output');
    await drop('sail.glb', await makeFile());
    await expect.poll(() => status.textContent(), { timeout: 60_000 }).toBe('sail.glb');
    await drop('notes.txt', [1, 2, 3]);
    await expect.poll(() => status.textContent(), { timeout: 60_000 }).toContain('.gltf');
    expect(await page.evaluate(() => example.getHero().character.rig.names)).toContain('sail');
  });
});
