import { anchorAt, anchorFill, anchorRect, intersectRects, splitScreen } from '@hillock/ui';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rect, uiOf } from './screens';

describe('anchors', () => {
  const parent = rect(10, 20, 400, 200);
  const centred = { min: [0.5, 0.5], max: [0.5, 0.5], offsetMin: [-50, -20], offsetMax: [50, 20] };

  test('equal anchors pin, and 0 and 1 stretch', () => {
    expect(anchorRect(parent, centred)).toEqual(rect(160, 100, 100, 40));
    expect(anchorRect(parent, { min: [0, 0], max: new Float32Array([1, 1]) })).toEqual(parent);
  });

  test('a rect that would turn inside out has size 0', () => {
    expect(anchorRect(parent, anchorFill([0, 300]))).toEqual(rect(310, 20, 0, 200));
  });

  test('anchors beyond 0 and 1 reach outside the parent, as for a panel that slides in', () => {
    expect(anchorRect(parent, { min: [-0.25, 0], max: [0.25, 1.5] })).toEqual(
      rect(-90, 20, 200, 300),
    );
  });

  test('shorthands', () => {
    expect(anchorAt('center', [100, 40])).toEqual(centred);
    const corner = anchorAt('bottom-right', [30, 10], [-5, -5]);
    expect(anchorRect(parent, corner)).toEqual(rect(375, 205, 30, 10));
    expect(anchorRect(parent, anchorFill([1, 2, 3, 4]))).toEqual(rect(14, 21, 394, 196));
  });

  test('`out` may be the parent', () => {
    const out = { ...parent };
    expect(anchorRect(out, centred, out)).toBe(out);
    expect(out).toEqual(rect(160, 100, 100, 40));
  });

  test('mistakes are named', () => {
    expect(() => anchorRect(parent, { min: [0, NaN], max: [1, 1] })).toThrow(/min\[1\].*NaN/);
    expect(() => anchorRect(rect(0, 0, Infinity, 1), centred)).toThrow(/parent.width/);
  });
});

test('rects intersect unless they only touch, and `out` may be either', () => {
  const [a, b] = [rect(0, 0, 10, 10), rect(4, -3, 10, 5)];
  expect(intersectRects(a, rect(10, 0, 5, 5), a)).toBe(null);
  expect(intersectRects(a, rect(2, 2, 0, 5))).toBe(null);
  expect(intersectRects(a, b)).toEqual(rect(4, 0, 6, 2));
  expect(intersectRects(a, b, a)).toBe(a);
  expect(a).toEqual(rect(4, 0, 6, 2));
});

test('a negative size, as of a margin taken from a tiny window, counts as 0', () => {
  const [tiny, empty] = [rect(5, 5, -30, 10), rect(5, 5, 0, 10)];
  const pinned = anchorAt('right', [4, 4]);
  expect(anchorRect(tiny, pinned)).toEqual(anchorRect(empty, pinned));
  expect(anchorRect(empty, anchorAt('top-left', [-4, 4]))).toEqual(rect(5, 5, 0, 4));
  expect(intersectRects(tiny, rect(-99, -99, 200, 200))).toBe(null);
  expect(splitScreen(tiny, 3)).toEqual(splitScreen(empty, 3));
  expect(uiOf([{ id: 'a', rect: tiny, clip: tiny }]).widgets).toMatchObject([
    { rect: empty, clip: empty },
  ]);
});

describe('split screen', () => {
  const screen = rect(0, 0, 600, 400);

  test.each([
    [1, [[0, 0, 600, 400]]],
    [
      2,
      [
        [0, 0, 300, 400],
        [300, 0, 300, 400],
      ],
    ],
    [
      3,
      [
        [0, 0, 600, 200],
        [0, 200, 300, 200],
        [300, 200, 300, 200],
      ],
    ],
    [
      4,
      [
        [0, 0, 300, 200],
        [300, 0, 300, 200],
        [0, 200, 300, 200],
        [300, 200, 300, 200],
      ],
    ],
  ])('%i players', (players, views) => {
    expect(splitScreen(screen, players)).toEqual(views.map((view) => rect(...view)));
  });

  test('five fill two rows, and options stack two or part them', () => {
    expect(splitScreen(screen, 5).map((view) => view.width)).toEqual([300, 300, 200, 200, 200]);
    expect(splitScreen(screen, 2, { stacked: true, gap: 4 })).toEqual([
      rect(0, 0, 600, 198),
      rect(0, 202, 600, 198),
    ]);
  });

  test('a gap scaled by a pixel ratio is rounded', () => {
    expect(splitScreen(screen, 4, { gap: 3.75 })).toEqual(splitScreen(screen, 4, { gap: 4 }));
  });

  test('views are whole pixels with no gap or overlap', () => {
    const length = fc.integer({ min: 0, max: 4000 });
    const count = fc.integer({ min: 1, max: 8 });
    const tiles = (x, width, height, players) => {
      const whole = rect(x - 2000, 7, width, height);
      const views = splitScreen(whole, players);
      expect(views).toHaveLength(players);
      expect(views.flatMap(Object.values).every(Number.isInteger)).toBe(true);
      const areas = views.map((view) => intersectRects(view, whole) ?? rect(0, 0, 0, 0));
      expect(areas.reduce((sum, view) => sum + view.width * view.height, 0)).toBe(width * height);
      expect(views.some((a) => views.some((b) => a !== b && intersectRects(a, b)))).toBe(false);
    };
    fc.assert(fc.property(length, length, length, count, tiles), { seed: 1 });
  });

  test.each([0, 9, 1.5, NaN])('%d players is a mistake', (players) => {
    expect(() => splitScreen(screen, players)).toThrow(RangeError);
  });
});
