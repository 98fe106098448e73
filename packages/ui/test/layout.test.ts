import { hitTest, layoutPanels, setWidgets } from '@hillock/ui';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import calls from './options';
import { column, rect, uiOf } from './screens';

const screen = rect(0, 0, 400, 200);
const leaves = (ids, props) => [...ids].map((id) => ({ id, ...props }));

/** Each widget's rect as `x y width height`, by id. */
function lay(root, options, on = screen) {
  const entries = layoutPanels(root, on, options).map(({ id, rect }) => [
    id,
    Object.values(rect).join(' '),
  ]);
  return Object.fromEntries(entries);
}

describe('placing', () => {
  test('a panel fills its parent unless it has a size, an anchor or a rect', () => {
    const children = [
      { id: 'fill', margin: [0, 5] },
      { id: 'corner', anchor: 'bottom-right', width: 50, height: 20, margin: 4, offset: [1, 0] },
      { id: 'bar', anchor: 'top', height: 30, maxWidth: 100 },
      { id: 'half', anchor: { min: [0.5, 0], max: [1, 1], offsetMax: [-10, 0] } },
      { id: 'view', rect: rect(1, 2, 3, 4) },
    ];
    expect(lay({ padding: 10, children })).toEqual({
      fill: '15 10 370 180',
      corner: '337 166 50 20',
      bar: '150 10 100 30',
      half: '200 10 180 180',
      view: '1 2 3 4',
    });
  });

  test('a row shares what fixed children leave, and closes up round hidden ones', () => {
    const children = [
      { id: 'a', width: 80, height: 50 },
      { id: 'gone', width: NaN, hidden: true, children: leaves('x') },
      false,
      { id: 'b' },
      { id: 'badge', anchor: 'center', width: 2, height: 2 },
      { id: 'c', grow: 2 },
    ];
    expect(lay({ layout: 'row', gap: 10, align: 'end', children })).toEqual({
      a: '0 150 80 50',
      b: '90 0 100 200',
      badge: '199 99 2 2',
      c: '200 0 200 200',
    });
  });

  test.each([
    ['start', 0, 40],
    ['center', 60, 100],
    ['end', 120, 160],
    ['space-between', 0, 160],
  ])('a column justified %s', (justify, a, b) => {
    const root = { layout: 'column', justify, children: leaves('ab', { height: 40 }) };
    expect(lay(root)).toEqual({ a: `0 ${a} 400 40`, b: `0 ${b} 400 40` });
  });

  test('a grid fills equal cells in reading order', () => {
    const grid = { layout: 'grid', columns: 2, gap: 20, children: leaves('abc') };
    expect(lay(grid)).toEqual({ a: '0 0 190 90', b: '210 0 190 90', c: '0 110 190 90' });
    expect(lay({ ...grid, rowHeight: 30 }).c).toBe('0 50 190 30');
  });

  test('a panel can wrap its children, at any depth', () => {
    const cells = leaves('abc', { width: 30 });
    const grid = {
      layout: 'grid',
      columns: 2,
      rowHeight: 10,
      gap: 2,
      width: 'fit',
      height: 'fit',
      children: cells,
    };
    const children = [{ id: 'title', height: 20, margin: [0, 0, 4, 0] }, grid];
    const card = { id: 'card', anchor: 'center', layout: 'column', padding: 5, children };
    expect(lay({ ...card, width: 'fit', height: 'fit' })).toMatchObject({
      card: '164 72 72 56',
      c: '169 113 30 10',
    });
  });

  test('only panels that ask for it keep to the safe area', () => {
    const root = { id: 'back', children: [{ id: 'hud', safeArea: true }] };
    expect(lay(root, { safeArea: [0, 40, 20, 30] })).toEqual({
      back: '0 0 400 200',
      hud: '30 0 330 180',
    });
  });

  test.each([
    [{}, 2],
    [{ match: 'cover' }, 4],
    [{ match: 'width', max: 3 }, 3],
    [{ match: 'height', min: 2.5 }, 2.5],
  ])('scaling %j from a reference size gives %d', (scaling, scale) => {
    const children = [{ id: 'a', width: 10, height: 20 }];
    const root = { scaling: { size: [100, 100], ...scaling }, padding: 2, children };
    const expected = rect(2 * scale, 2 * scale, 10 * scale, 20 * scale);
    expect(layoutPanels(root, screen)).toMatchObject([{ rect: expected, scale }]);
  });

  test('a screen of no size gives finite rects', () => {
    const root = { scaling: { size: [9, 9] }, layout: 'row', gap: 3, children: leaves('ab') };
    expect(lay(root, {}, rect(0, 0, 0, 0))).toEqual({ a: '0 0 0 0', b: '0 0 0 0' });
  });

  test('snapped neighbours are on device pixels and still touch', () => {
    const touching = (width, count, pixelRatio) => {
      const children = Array.from({ length: count }, (_, i) => ({ id: `${i}` }));
      const widgets = layoutPanels({ layout: 'row', children }, rect(0, 0, width, 9), {
        pixelRatio,
      });
      let edge = 0;
      for (const { rect } of widgets) {
        expect(rect.x).toBe(edge);
        edge += rect.width;
        expect(Number.isInteger(edge * pixelRatio)).toBe(true);
      }
      expect(edge).toBe(width);
    };
    const upTo = (max) => fc.integer({ min: 1, max });
    fc.assert(fc.property(upTo(999), upTo(30), fc.constantFrom(1, 2), touching), { seed: 1 });
    expect(lay({ id: 'a', width: 0.25 }, { snap: false }).a).toBe('0 0 0.25 200');
  });
});

describe('the widgets of a tree', () => {
  test('clips nest, and scrolling moves children under them', () => {
    const rows = leaves('abc', { height: 40 });
    const list = { layout: 'column', height: 50, clip: true, scroll: [0, 30], children: rows };
    const ui = uiOf(
      layoutPanels({ width: 100, clip: true, children: [{ ...list, width: 300 }] }, screen),
    );
    expect(ui.widgets[2]).toMatchObject({ rect: rect(0, 50, 300, 40), clip: rect(0, 0, 100, 50) });
    expect([hitTest(ui, 5, 5), hitTest(ui, 5, 49), hitTest(ui, 5, 60)]).toEqual(['a', 'b', null]);
  });

  test('disabled and players pass down', () => {
    const children = [
      { id: 'a', players: [1, 2] },
      { disabled: true, children: leaves('b') },
    ];
    expect(layoutPanels({ players: [0, 1], children }, screen)).toMatchObject([
      { players: [1], disabled: false },
      { players: [0, 1], disabled: true },
    ]);
  });

  test('roles follow from the shape, and only controls need ids', () => {
    const children = [{ label: 'Hi' }, { className: 'bar' }, {}, { id: 'go', label: 'Go' }];
    const widgets = layoutPanels({ id: 'card', children }, screen);
    expect(widgets.map(({ role }) => role)).toEqual(['panel', 'label', 'panel', 'button']);
    expect(uiOf(widgets).widgets).toHaveLength(4);
  });

  test('`out` is reused and keeps nothing of the last layout', () => {
    const slider = { role: 'slider', label: 'x', players: [1], max: 4, className: 'y' };
    const out = layoutPanels(
      { clip: true, disabled: true, children: leaves('ab', slider) },
      screen,
    );
    const [first] = out;
    expect(layoutPanels({ id: 'z' }, screen, {}, out)).toEqual(layoutPanels({ id: 'z' }, screen));
    expect(out[0]).toBe(first);
  });

  test('a mistake gives its path, and leaves `out` as it was', () => {
    const out = layoutPanels({ id: 'a' }, screen);
    const fails = (panel) => () =>
      layoutPanels({ children: [{ id: 'b' }, { children: [panel] }] }, screen, {}, out);
    expect(fails({ width: NaN })).toThrow('root.children[1].children[0].width');
    expect(fails({ role: 'toggle' })).toThrow('children[0].id');
    expect(fails([{ id: 'nested' }])).toThrow('root.children[1].children[0] ');
    expect(out).toEqual(layoutPanels({ id: 'a' }, screen));
  });

  test('a tree that contains itself is refused', () => {
    const loop = { children: [] };
    loop.children.push(loop);
    expect(() => layoutPanels(loop, screen)).toThrow(/depth.*128/);
  });
});

test('a layout into a used `out` equals a fresh one, whatever fields come and go', () => {
  const length = fc.integer({ min: 0, max: 90 });
  const { panel } = fc.letrec((tie) => ({
    panel: fc.record(
      {
        note: fc.string(),
        label: fc.string(),
        hidden: fc.boolean(),
        width: fc.oneof(length, fc.constant('fit')),
        height: length,
        padding: length,
        clip: fc.boolean(),
        layout: fc.constantFrom('row', 'column', 'grid'),
        children: fc.oneof(
          { maxDepth: 3 },
          fc.constant([]),
          fc.array(tie('panel'), { maxLength: 3 }),
        ),
      },
      { requiredKeys: [] },
    ),
  }));
  const out = [];
  const agrees = (root) => {
    expect(layoutPanels(root, screen, {}, out)).toEqual(layoutPanels(root, screen));
  };
  fc.assert(fc.property(panel, agrees), { seed: 1, numRuns: 300 });
});

test.each(['width', 'height', 'maxWidth', 'maxHeight', 'grow', 'rowHeight'])(
  'a negative %s counts as 0',
  (field) => {
    const row = (length) => ({
      layout: 'row',
      children: [
        { id: 'a', height: 'fit', layout: 'grid', children: leaves('bc'), [field]: length },
        { id: 'd' },
      ],
    });
    expect(lay(row(-1))).toEqual(lay(row(0)));
  },
);

test('a maximum of Infinity and a variable that is undefined are as if left out', () => {
  const widgets = layoutPanels({ id: 'a', maxWidth: Infinity, vars: { tint: undefined } }, screen);
  expect(uiOf(widgets).widgets[0].rect).toEqual(screen);
});

describe('a label that fits', () => {
  /** Letters are 10 wide, and lines 20 high. */
  function measureText(text, maxWidth) {
    const lines = Math.max(1, Math.ceil((text.length * 10) / maxWidth));
    return { width: Math.min(text.length * 10, maxWidth), height: lines * 20 };
  }
  const fit = { width: 'fit', height: 'fit' };

  test('is as large as its text and padding, at any scale, and so is a parent that fits', () => {
    const ok = { id: 'ok', label: 'Okay', padding: [2, 5], ...fit };
    const card = { id: 'card', layout: 'row', gap: 4, children: [ok, { ...ok, id: 'no' }], ...fit };
    expect(lay(card, { measureText })).toMatchObject({ card: '0 0 104 24', no: '54 0 50 24' });
    const scaled = { scaling: { size: [200, 100] }, children: [ok] };
    expect(lay(scaled, { measureText }).ok).toBe('0 0 100 48');
    expect(lay({ ...ok, height: 9 }, { measureText: (text) => text.length }).ok).toBe('0 0 14 9');
    expect(lay(ok).ok).toBe('0 0 10 4');
  });

  test.each([{}, { width: 'fit' }, { width: 100 }, { maxWidth: 100 }])(
    'wraps to the room that it has, and moves what is below: %j',
    (size) => {
      const note = { id: 'note', label: 'x'.repeat(25), height: 'fit', ...size };
      const children = [note, { id: 'below', height: 10 }];
      const card = { id: 'card', layout: 'column', width: 100, height: 'fit', children };
      expect(lay(card, { measureText })).toEqual({
        card: '0 0 100 70',
        note: '0 0 100 60',
        below: '0 60 100 10',
      });
    },
  );
});

describe('a mistake is named, with what was meant', () => {
  test.each([
    [{ id: 'ok', widht: 9 }, /root.children\[0\].*"widht".*"width".*"ok"/],
    [{ text: 'Hi' }, /"text".*"label"/],
    [{ layout: 'colum' }, /layout.*"colum".*"column"/],
    [{ id: 'a', role: 'sldier' }, /role.*"sldier".*"slider"/],
    [{ anchor: 'topleft' }, /"topleft".*"top-left"/],
    [{ scroll: 'atuo' }, /"atuo".*"auto"/],
    [{ rows: { count: 1, height: 1, row: () => ({}) } }, /rows.*ui/],
  ])('%j', (panel, message) => {
    expect(() => uiOf(layoutPanels({ children: [panel] }, screen))).toThrow(message);
  });

  test("a host's own fields pass", () => {
    const ui = uiOf(layoutPanels({ children: [{ id: 'a', icon: 'star', onUse() {} }] }, screen));
    expect(hitTest(ui, 5, 5)).toBe('a');
    for (const call of Object.values(calls)) call({});
  });

  test('in a widget, whether it was placed by hand or laid out', () => {
    for (const widget of [{ id: 'a', rect: screen }, ...layoutPanels({ id: 'a' }, screen)]) {
      expect(() => uiOf([{ ...widget, lable: 'A' }])).toThrow(/"lable".*"label"/);
    }
  });

  test('in a widget of a long list, at once if it is new and otherwise within a hundred calls', () => {
    const widgets = column(...Array.from({ length: 250 }, (_, i) => `w${i}`));
    const ui = uiOf(widgets);
    const withLast = (id) => [...widgets.slice(0, -1), { id, rect: screen, disabeld: true }];
    expect(() => setWidgets(ui, withLast('new'))).toThrow('"disabeld"');
    expect(() => {
      for (let frame = 0; frame < 100; frame++) setWidgets(ui, withLast('w249'));
    }).toThrow('"disabeld"');
  });
});
