import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';

describeWithChromium('the example of routes and crowds', () => {
  const openPage = useSite(new URL('..', import.meta.url));

  test('bakes in the page, and sends the scout to where you click', async () => {
    const page = await openPage('routes.html');
    await page.waitForFunction(() => window.example?.game.follower);
    const [x, y] = await page.evaluate(() => {
      const { camera } = window.example;
      const point = camera.position.clone().set(-7, 0, -2).project(camera);
      const { clientWidth, clientHeight } = document.querySelector('canvas');
      return [((point.x + 1) / 2) * clientWidth, ((1 - point.y) / 2) * clientHeight];
    });
    await page.locator('canvas').click({ position: { x, y } });
    await page.waitForFunction(() => {
      const { mustPlan, follower, goal } = window.example.game;
      return goal[0] < 0 && !mustPlan && follower.status === 'arrived';
    });
    const position = await page.evaluate(() => window.example.game.scout.position);
    expect(Math.hypot(position[0] + 7, position[2] + 2)).toBeLessThan(0.6);
  });
});
