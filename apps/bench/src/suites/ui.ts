// Lays out a tree of panels and sets its widgets, as a game does every frame. The tree is a scaled,
// clipped column of rows, each a label, six buttons, a toggle, a slider and a badge that is anchored
// over them. The screen's width changes every frame, so every rect is new. "Rebuilt" also makes the
// tree afresh each frame, with its ids in a new order. Times are medians of interleaved rounds.
import assert from 'node:assert/strict';
import {
  createUi,
  focusNext,
  getWidget,
  hitTest,
  layoutPanels,
  type Panel,
  pointerMove,
  pointerWheel,
  scrollToRow,
  setWidgets,
  type Widget,
} from '@hillock/ui';
import { bytesPerCall, race, repeat } from '../measure';
import { duration, report } from '../report';

const PER_ROW = 10;
const FRAMES = 20;

function buildRow(row: number): Panel {
  const buttons = Array.from({ length: 6 }, (_, i) => ({ id: `buy-${row}-${i}`, label: 'Buy' }));
  return {
    layout: 'row',
    height: 40,
    gap: 4,
    padding: [2, 8],
    children: [
      { id: `name-${row}`, role: 'label', label: 'Item', width: 120 },
      ...buttons,
      { id: `own-${row}`, role: 'toggle', width: 40 },
      { id: `count-${row}`, role: 'slider', max: 9, step: 1, grow: 2 },
      { id: `badge-${row}`, role: 'panel', anchor: 'top-right', width: 12, height: 12 },
    ],
  };
}

function buildTree(widgets: number, firstRow = 0): Panel {
  const rows = widgets / PER_ROW;
  const children = Array.from({ length: rows }, (_, i) => buildRow((firstRow + i) % rows));
  return { scaling: { size: [1280, 720] }, layout: 'column', gap: 2, clip: true, children };
}

function createFrame(widgets: number, rebuilt = false): () => void {
  const ui = createUi();
  const tree = buildTree(widgets);
  const screen = { x: 0, y: 0, width: 1280, height: 720 };
  const options = { pixelRatio: 2 };
  const out: Widget[] = [];
  let count = 0;
  const frame = (): void => {
    screen.width = 1280 - (count % 97);
    setWidgets(ui, layoutPanels(rebuilt ? buildTree(widgets, count) : tree, screen, options, out));
    count++;
  };
  frame();
  assert.equal(ui.widgets.length, widgets);
  assert.equal(hitTest(ui, 140, 62), 'buy-1-0');
  focusNext(ui);
  pointerMove(ui, 140, 62);
  return frame;
}

const frame = createFrame(1000);
const times = race({
  small: repeat(frame, FRAMES),
  large: repeat(createFrame(10_000), FRAMES),
  rebuilt: repeat(createFrame(1000, true), FRAMES),
  building: repeat(() => buildTree(1000), FRAMES),
});
report('Lay out and set 1,000 widgets', times.small / FRAMES, 'ms', { atMost: 0.5 });
report('The same, with the tree rebuilt and reordered', times.rebuilt / FRAMES, 'ms', {
  detail: `the host's building of the tree is ${duration(times.building / FRAMES)} of it`,
});
report('Cost of each widget among 10,000, against 1,000', times.large / times.small / 10, '×', {
  atMost: 1.5,
  detail: `${duration(times.large / FRAMES)} a frame`,
});
// A tree this large no longer fits in the processor's cache.
const big = race(
  { large: repeat(createFrame(10_000), 10), huge: repeat(createFrame(100_000), 1) },
  { rounds: 7, warmUp: 2 },
);
report('Cost of each widget among 100,000, against 10,000', big.huge / big.large, '×', {
  detail: `${duration(big.huge)} a frame`,
});
report('Allocated by a frame of 1,000 widgets', bytesPerCall(frame, 50), 'B');

// A list of rows of one height, each a label and two buttons, turned by the wheel on every frame.
// One row has the focus. It goes back to the top at its end.
function createScrolling(count: number): () => void {
  const ui = createUi();
  const row = (index: number): Panel => ({
    layout: 'row',
    gap: 4,
    children: [{ label: `Item ${index}` }, { id: `buy-${index}` }, { id: `sell-${index}` }],
  });
  const tree: Panel = { id: 'list', scroll: 'auto', rows: { count, height: 40, row } };
  const screen = { x: 0, y: 0, width: 1280, height: 720 };
  const out: Widget[] = [];
  const frame = (): void => {
    const scroll = getWidget(ui, 'list')?.scroll;
    const isAtEnd = scroll && scroll.offset[1] === scroll.max[1];
    pointerWheel(ui, 100, 100, 0, isAtEnd ? -scroll.max[1] : 37);
    setWidgets(ui, layoutPanels(tree, screen, { ui }, out));
  };
  frame();
  focusNext(ui);
  scrollToRow(ui, 'list', count / 2);
  frame();
  assert.ok(getWidget(ui, `buy-${count / 2}`));
  return frame;
}

const scrolling = race({
  short: repeat(createScrolling(100), 200),
  long: repeat(createScrolling(100_000), 200),
});
report('Scrolling 100,000 rows, against 100', scrolling.long / scrolling.short, '×', {
  atMost: 2,
  detail: `${duration(scrolling.long / 200)} a frame`,
});
