import {
  drainEvents,
  getFocus,
  getValue,
  getWidget,
  hitTest,
  layoutPanels,
  moveFocus,
  pointerDown,
  pointerMove,
  pointerUp,
  pointerWheel,
  scrollPanel,
  scrollToRow,
  setFocus,
  setWidgets,
  steerUi,
  stepUi,
} from '@hillock/ui';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { activated, rect, show, uiOf } from './screens';

const rowsOf = (count, more, prefix = 'r') =>
  Array.from({ length: count }, (_, i) => ({ id: prefix + i, height: 40, ...more }));

/** A header, a list from y = 40 to 160 that shows three rows, and a footer. */
const page = (list) => ({
  layout: 'column',
  children: [
    { id: 'header', height: 40 },
    { id: 'list', layout: 'column', height: 120, ...list },
    { id: 'footer', height: 40 },
  ],
});
const offsetOf = (ui, id = 'list') => getWidget(ui, id).scroll.offset[1];

function walk({ ui, frame }, ...directions) {
  return directions.map((direction) => {
    moveFocus(ui, direction);
    frame?.();
    return getFocus(ui);
  });
}

describe('a list that the host scrolls', () => {
  const tree = page({ clip: true, scroll: [0, 160], children: rowsOf(10) });
  const laidOut = layoutPanels(tree, rect(0, 0, 400, 300));
  const byHand = laidOut.map(({ id, role, rect, clip }) => ({
    id,
    role,
    rect,
    clip: clip && { ...clip },
  }));

  describe.each([
    ['laid out', laidOut],
    ['placed by hand', byHand],
  ])('%s', (_, widgets) => {
    test.each([
      ['r4', 'up', 'r3'],
      ['r6', 'down', 'r7'],
      ['r0', 'up', 'header'],
      ['r9', 'down', 'footer'],
      ['header', 'down', 'r4'],
      ['footer', 'up', 'r6'],
      ['header', 'up', 'header'],
      ['footer', 'down', 'footer'],
    ])('from %s, %s is %s', (from, direction, to) => {
      const ui = uiOf(widgets);
      setFocus(ui, from);
      expect(walk({ ui }, direction)).toEqual([to]);
    });
  });
});

describe.each([
  ['children', () => page({ scroll: 'auto', children: rowsOf(10) }), {}],
  [
    'children, laid out with no ui',
    () => page({ scroll: 'auto', children: rowsOf(10) }),
    { tellsUi: false },
  ],
  [
    'rows',
    () => page({ scroll: 'auto', rows: { count: 10, height: 40, row: (i) => ({ id: `r${i}` }) } }),
    {},
  ],
])('a list of %s', (_, tree, options) => {
  const open = (more) => show(tree, { ...options, ...more });

  test('follows the focus through every row, and out at each end', () => {
    const view = open();
    const visited = Array.from({ length: 12 }, () => {
      const [id] = walk(view, 'down');
      const { y } = getWidget(view.ui, id).rect;
      expect(hitTest(view.ui, 5, y + 1)).toBe(id);
      expect(hitTest(view.ui, 5, y + 39)).toBe(id);
      return id;
    });
    expect(visited).toEqual(['header', ...rowsOf(10).map(({ id }) => id), 'footer']);
    expect(offsetOf(view.ui)).toBe(280);
    expect(walk(view, 'up', 'up', 'up', 'up')).toEqual(['r9', 'r8', 'r7', 'r6']);
    expect(offsetOf(view.ui)).toBe(240);
  });

  test('follows the wheel as far as it has rows, and keeps a focus that leaves the view', () => {
    const view = open();
    const { ui, frame } = view;
    setFocus(ui, 'r0');
    expect([pointerWheel(ui, 5, 5, 0, 80), pointerWheel(ui, 5, 50, 0, 80)]).toEqual([false, true]);
    frame();
    expect(hitTest(ui, 5, 41)).toBe('r2');
    pointerWheel(ui, 5, 50, 0, 9999);
    frame();
    expect([offsetOf(ui), getFocus(ui)]).toEqual([280, 'r0']);
    expect([walk(view, 'down'), offsetOf(ui)]).toEqual([['r1'], 40]);
  });

  test('a drag scrolls and presses nothing, while a shaky tap presses', () => {
    const { ui, frame } = open();
    pointerDown(ui, 5, 150);
    pointerMove(ui, 5, 100);
    frame();
    pointerUp(ui, 5, 90);
    expect([offsetOf(ui), activated(ui)]).toEqual([60, []]);
    frame();
    pointerDown(ui, 5, 70);
    pointerUp(ui, 7, 75);
    expect([offsetOf(ui), activated(ui)]).toEqual([60, ['r2']]);
  });

  test('tells where its bar is, which can be dragged', () => {
    const { ui, frame } = open();
    // The track is 114 long, and 120 of 400 is in view.
    const bar = (y) => rect(391, expect.closeTo(y), 6, expect.closeTo(34.2));
    expect(getWidget(ui, 'list').scroll).toMatchObject({
      max: [0, 280],
      barX: null,
      barY: bar(43),
    });
    pointerDown(ui, 394, 50);
    pointerUp(ui, 300, 50 + 79.8 / 2);
    frame();
    expect([offsetOf(ui), activated(ui)]).toEqual([expect.closeTo(140), []]);
    expect(getWidget(ui, 'list').scroll.barY).toEqual(bar(43 + 79.8 / 2));
  });

  test('the stick scrolls, and carries the focus along', () => {
    const { ui, frame } = open();
    setFocus(ui, 'r0');
    for (let i = 0; i < 10; i++) steerUi(ui, { scroll: [0, 0.02] }) ?? frame();
    expect([offsetOf(ui), getFocus(ui)]).toEqual([200, 'r5']);
  });

  test('with wrap, the footer comes round to the header', () => {
    const view = open({ wrap: true });
    setFocus(view.ui, 'header');
    scrollPanel(view.ui, 'list', [0, Infinity]);
    view.frame();
    expect(walk(view, 'up', 'up', 'down', 'down')).toEqual(['footer', 'r9', 'footer', 'header']);
  });
});

describe('a flick', () => {
  function flick(rate, pause = 0) {
    const view = show(() => page({ scroll: 'auto', children: rowsOf(100) }));
    const { ui } = view;
    pointerDown(ui, 5, 150);
    // 600 pixels a second, for half a second.
    for (let i = 1; i <= rate / 2; i++) {
      pointerMove(ui, 5, 150 - (600 * i) / rate);
      stepUi(ui, 1 / rate);
    }
    stepUi(ui, pause);
    pointerUp(ui, 5, -150);
    return ui;
  }

  test.each([30, 120])('glides on for its speed times 0.325 s at %i Hz, and stops', (rate) => {
    const ui = flick(rate);
    while (stepUi(ui, 1 / rate));
    expect(Math.abs(offsetOf(ui) - (300 + 600 * 0.325))).toBeLessThan(7);
  });

  test('does not glide after the finger has paused', () => {
    const ui = flick(60, 0.3);
    expect([stepUi(ui, 0.1), offsetOf(ui)]).toEqual([false, 300]);
  });

  test('is caught by a tap, which presses nothing', () => {
    const ui = flick(60);
    pointerDown(ui, 5, 100);
    pointerUp(ui, 5, 100);
    expect([stepUi(ui, 0.1), offsetOf(ui), activated(ui)]).toEqual([false, 300, []]);
  });
});

test('a slider in a list takes a tap or a drag along it, and a drag across it scrolls', () => {
  const { ui } = show(() => page({ scroll: 'auto', children: rowsOf(10, { role: 'slider' }) }));
  for (const [from, to] of [
    [
      [100, 50],
      [100, 50],
    ],
    [
      [100, 90],
      [200, 90],
    ],
    [
      [300, 150],
      [300, 110],
    ],
  ]) {
    pointerDown(ui, ...from);
    pointerMove(ui, ...to);
    pointerUp(ui, ...to);
  }
  expect(['r0', 'r1', 'r2'].map((id) => getValue(ui, id))).toEqual([0.25, 0.5, 0]);
  expect(offsetOf(ui)).toBe(40);
});

describe.each([true, false])('nested panels, with the ui given: %s', (tellsUi) => {
  const inner = {
    id: 'inner',
    scroll: 'auto',
    layout: 'column',
    height: 80,
    children: rowsOf(5, {}, 'i'),
  };
  const tree = () =>
    page({ scroll: 'auto', children: [...rowsOf(2), inner, { id: 'end', height: 40 }] });

  test('both follow the focus', () => {
    const { ui, frame } = show(tree, { tellsUi });
    setFocus(ui, 'i3');
    for (let i = 0; i < 2; i++) {
      expect([offsetOf(ui), offsetOf(ui, 'inner'), hitTest(ui, 5, 159)]).toEqual([40, 80, 'i3']);
      expect(getWidget(ui, 'i3').clip).toEqual(rect(0, 80, 400, 80));
      frame();
    }
    expect(walk({ ui, frame }, 'down', 'down', 'down')).toEqual(['i4', 'end', 'footer']);
  });

  test('the wheel turns the inner one to its end, and then the outer', () => {
    const { ui } = show(tree, { tellsUi });
    for (let i = 0; i < 3; i++) pointerWheel(ui, 5, 130, 0, 60);
    expect([offsetOf(ui, 'inner'), offsetOf(ui)]).toEqual([120, 60]);
  });
});

test('a strip scrolls sideways, by the focus and by a plain wheel, and needs no id', () => {
  const strip = { scroll: 'auto', layout: 'row', children: rowsOf(8, { width: 100 }) };
  const { ui } = show(() => strip);
  setFocus(ui, 'r5');
  expect(hitTest(ui, 399, 5)).toBe('r5');
  pointerWheel(ui, 5, 5, 0, 100);
  expect(hitTest(ui, 399, 5)).toBe('r6');
});

test('a heading above the first row comes back into view with it', () => {
  const children = [{ label: 'Heading', height: 40 }, ...rowsOf(9)];
  const { ui } = show(() => page({ scroll: 'auto', children }));
  for (const id of ['r8', 'r0']) setFocus(ui, id);
  expect(offsetOf(ui)).toBe(0);
});

test('an offset follows a list that shrinks or is scaled, and goes with its id', () => {
  let list = { scroll: 'auto', children: rowsOf(10) };
  const { ui, frame, screen } = show(() => ({ ...page(list), scaling: { size: [400, 300] } }));
  scrollPanel(ui, 'list', [0, 200]);
  Object.assign(screen, { width: 800, height: 600 });
  frame();
  expect(offsetOf(ui)).toBe(400);
  list.children.length = 5;
  frame();
  expect(offsetOf(ui)).toBe(160);
  const kept = list;
  for (list of [{ id: 'other' }, kept]) frame();
  expect(offsetOf(ui)).toBe(0);
  expect(() => scrollPanel(ui, 'lsit', [0, 0])).toThrow(/"lsit".*"list"/);
});

test('a panel that fits gives way and scrolls when there is no room, and not behind a modal', () => {
  const tree = page({ scroll: 'auto', height: 'fit', children: rowsOf(10) });
  const { ui } = show(() => ({ children: [tree, { id: 'ask', modal: true, height: 9 }] }));
  expect(getWidget(ui, 'footer').rect.y).toBe(260);
  expect(pointerWheel(ui, 5, 100, 0, 50)).toBe(false);
  steerUi(ui, { scroll: [0, 1] });
  expect(offsetOf(ui)).toBe(0);
});

describe('what the ui hands out', () => {
  const throughJson = (value) => JSON.parse(JSON.stringify(value));
  const list = { scroll: 'auto', children: rowsOf(10) };
  const seen = (ui) => ui.widgets.map(({ id, role, rect, clip }) => ({ id, role, rect, clip }));

  describe.each([(value) => value, throughJson])('handed back (%#)', (copy) => {
    test('as widgets is the same, and still scrolls', () => {
      const [{ ui }, { ui: untouched }] = [0, 1].map(() => show(() => page(list)));
      for (const each of [ui, untouched]) pointerWheel(each, 5, 100, 0, 40);
      setWidgets(ui, copy(ui.widgets));
      for (const each of [ui, untouched]) pointerWheel(each, 5, 100, 0, 80);
      expect(hitTest(ui, 5, 45)).toBe('r3');
      expect(seen(ui)).toEqual(seen(untouched));
    });

    test('as panels has the same places and clips', () => {
      const { ui } = show(() => page(list));
      scrollPanel(ui, 'list', [0, 50]);
      const again = uiOf(layoutPanels({ children: copy(ui.widgets) }, rect(0, 0, 400, 300)));
      expect(seen(again)).toEqual(seen(ui));
    });

    test('as a scrolling panel keeps its offset', () => {
      let panel = list;
      const { ui, frame } = show(() => page(panel));
      scrollPanel(ui, 'list', [0, 80]);
      panel = { ...copy(getWidget(ui, 'list')), children: rowsOf(10) };
      frame();
      expect([offsetOf(ui), hitTest(ui, 5, 125)]).toEqual([80, 'r4']);
    });
  });
});

test('two layouts of one tree, renamed and joined, scroll apart', () => {
  const tree = page({ scroll: 'auto', children: rowsOf(10) });
  const layOut = (player) =>
    layoutPanels(tree, rect(player * 200, 0, 200, 300)).map((widget) => ({
      ...widget,
      id: `${player}-${widget.id}`,
    }));
  const ui = uiOf([0, 1].flatMap(layOut));
  pointerWheel(ui, 205, 100, 0, 80);
  expect([hitTest(ui, 5, 45), hitTest(ui, 205, 45)]).toEqual(['0-r0', '1-r2']);
});

describe('100,000 rows', () => {
  function open(row = (i) => ({ id: `r${i}` }), options = {}) {
    const made = [];
    const rows = { count: 100_000, height: 30, row: (i) => made.push(i) && row(i) };
    let over;
    const view = show(() => ({ children: [{ id: 'list', gap: 10, rows }, over] }), options);
    const cover = (panel) => {
      over = panel;
      view.frame();
    };
    return { ...view, made, rows, cover };
  }

  test('only those in view are made, wherever it is scrolled to', () => {
    const { ui, frame, made } = open();
    const showsItsRows = (offset) => {
      scrollPanel(ui, 'list', [0, offset]);
      made.length = 0;
      frame();
      const first = Math.floor(offset / 40);
      const last = Math.ceil((offset + 300) / 40) - 1;
      expect(made).toEqual(Array.from({ length: last - first + 1 }, (_, i) => first + i));
      expect(getWidget(ui, `r${last}`).rect).toEqual(rect(0, last * 40 - offset, 400, 30));
    };
    fc.assert(fc.property(fc.nat(100_000 * 40 - 310), showsItsRows), { seed: 1 });
  });

  test('scrollToRow shows one, and the focus comes back to it from a dialog', () => {
    const { ui, frame, cover } = open();
    scrollToRow(ui, 'list', 70_000);
    frame();
    expect(hitTest(ui, 5, 299)).toBe('r70000');
    setFocus(ui, 'r70000');
    scrollPanel(ui, 'list', [0, 0]);
    for (let i = 0; i < 2; i++) cover({ id: 'ask', modal: true, children: [{ id: 'ok' }] });
    cover(null);
    expect([getFocus(ui), hitTest(ui, 5, 299)]).toEqual(['r70000', 'r70000']);
  });

  test('the focus passes over rows with no control, and wraps from end to end', () => {
    const view = open((i) => (i % 20 ? { label: 'Note' } : { id: `r${i}` }), { wrap: true });
    expect(walk(view, 'down', 'down', 'up', 'up', 'down')).toEqual([
      'r0',
      'r20',
      'r0',
      'r99980',
      'r0',
    ]);
  });

  test('a list that empties loses its focus, and a bad row is named', () => {
    const { ui, frame, rows } = open();
    setFocus(ui, 'r3');
    drainEvents(ui);
    rows.count = 0;
    frame();
    expect([getFocus(ui), ui.widgets.length]).toEqual([null, 1]);
    expect(() => open(() => ({ width: NaN }))).toThrow('root.children[0].rows.row(0).width');
  });
});
