import { describeWithChromium, useSite } from '@hillock/test-kit/browser';
import { expect, test } from 'vitest';

const countDifferences = (a, b) => a.filter((isCovered, i) => isCovered !== b[i]).length;

describeWithChromium('in a browser', () => {
  const openPage = useSite(new URL('page', import.meta.url));

  test('a model skinned by our palette covers the pixels that it does under three.js', async () => {
    const page = await openPage();
    for (const time of [0.6, 1.2]) {
      const { rest, three, ours, boneless } = await page.evaluate(
        (at) => window.drawBothWays(at),
        time,
      );
      expect(ours.filter(Boolean).length).toBeGreaterThan(300);
      expect(countDifferences(ours, rest)).toBeGreaterThan(300);
      expect(countDifferences(ours, three)).toBeLessThan(4);
      expect(countDifferences(boneless, three)).toBeLessThan(4);
    }
  });
});
