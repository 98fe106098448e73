// A layout takes three passes, each linear. This is the first: it checks the tree and flattens it
// into boxes of one shape, parents before children, and measures what wraps its contents.
import { checkBoolean, checkObject, reject } from '@hillock/core/internal';
import { checkPanel, FN, type Panel } from './panel';
import { copyPanel, createBlankPanel } from './panel-copy';
import { createRect, insetAt, LEFT, type Rect, TOP } from './rect';
import { uiLimits } from './ui';
import { locate, type WidgetRole } from './widget';

/** A length that takes the room there is. */
export const FILL = -1;
/** Small enough that engines store it unboxed, and finite so that a scale of 0 makes it 0. */
const NO_MAX = 1_000_000_000;

/** One direction of a box, in unscaled pixels. */
interface Extent {
  size: number;
  max: number;
  marginBefore: number;
  marginAfter: number;
}

export interface Box {
  /** A copy, with every field present. */
  readonly panel: Panel;
  readonly entries: unknown[];
  parent: Box | undefined;
  /** Set if it becomes a widget. */
  role: WidgetRole | undefined;
  /** The index after its last descendant, which is that of its next sibling. */
  end: number;
  /** Whether its parent's row, column or grid places it. */
  flows: boolean;
  grow: number;
  readonly across: Extent;
  readonly down: Extent;

  // Found by the later passes.
  readonly rect: Rect;
  /** For what is inside it. */
  scale: number;
  childClip: Rect | undefined;
  /** Where `childClip` is kept when it is cut from two clips. */
  nestedClip: Rect | undefined;
  disabled: boolean;
  players: readonly number[] | undefined;
}

export interface BoxList {
  readonly boxes: Box[];
  count: number;
  // Scratch for the second pass.
  readonly content: Rect;
  readonly safe: Rect;
}

export function createBoxList(): BoxList {
  return { boxes: [], count: 0, content: createRect(), safe: createRect() };
}

/** Fills `list` from a tree. */
export function flatten(list: BoxList, root: Panel): void {
  list.count = 0;
  checkObject(FN, 'root', root);
  try {
    addBox(list, root, undefined, 0);
  } catch (error) {
    throw locate(error, 'root.');
  }
}

function addBox(list: BoxList, given: Panel, parent: Box | undefined, depth: number): void {
  const index = list.count;
  if (index === list.boxes.length) list.boxes.push(createBox());
  const box = list.boxes[index];
  const { panel } = box;
  copyPanel(given, panel, box.entries);
  const { hidden, children } = panel;
  if (hidden !== undefined && checkBoolean(FN, 'hidden', hidden)) return;
  if (depth >= uiLimits.depth) reject(FN, 'depth', `below ${uiLimits.depth}`, depth);
  list.count++;
  if (index >= uiLimits.widgets) reject(FN, 'number', `below ${uiLimits.widgets}`, index);
  checkPanel(panel);
  box.parent = parent;
  box.role = roleOf(panel);
  box.flows = panel.anchor === undefined && panel.rect === undefined;
  box.grow = Math.max(0, panel.grow ?? 1);

  for (let i = 0; children !== undefined && i < children.length; i++) {
    const child = children[i];
    if (child === false || child === null || child === undefined) continue;
    if (typeof child !== 'object' || Array.isArray(child)) {
      reject(FN, `children[${i}]`, 'a panel', child, 'panel');
    }
    try {
      addBox(list, child, box, depth + 1);
    } catch (error) {
      throw locate(error, `children[${i}].`);
    }
  }
  box.end = list.count;
  measure(list, index, true);
  measure(list, index, false);
}

function roleOf(panel: Panel): WidgetRole | undefined {
  const { id, role, modal, children } = panel;
  if (id !== undefined) return role ?? (children || modal ? 'panel' : 'button');
  // Focus and values follow ids, so whatever has them cannot make do with a numbered one.
  const needsId = modal || (role !== undefined && role !== 'label' && role !== 'panel');
  if (needsId) reject(FN, 'id', 'a string for a control or a modal', id, 'string');
  if (role !== undefined) return role;
  if (panel.label !== undefined) return children ? 'panel' : 'label';
  return panel.className !== undefined || panel.solid ? 'panel' : undefined;
}

function createBox(): Box {
  const extent = (): Extent => ({ size: FILL, max: NO_MAX, marginBefore: 0, marginAfter: 0 });
  return {
    panel: createBlankPanel(),
    entries: [],
    parent: undefined,
    role: undefined,
    end: 0,
    flows: true,
    grow: 1,
    across: extent(),
    down: extent(),
    rect: createRect(),
    scale: 1,
    childClip: undefined,
    nestedClip: undefined,
    disabled: false,
    players: undefined,
  };
}

function measure(list: BoxList, index: number, horizontal: boolean): void {
  const { panel, across, down } = list.boxes[index];
  const extent = horizontal ? across : down;
  const size = horizontal ? panel.width : panel.height;
  const side = horizontal ? LEFT : TOP;
  const { margin } = panel;
  extent.marginBefore = insetAt(margin, side);
  extent.marginAfter = insetAt(margin, side + 2);
  const max = horizontal ? panel.maxWidth : panel.maxHeight;
  extent.max = max === undefined ? NO_MAX : Math.min(Math.max(0, max), NO_MAX);
  if (size === undefined) extent.size = FILL;
  else if (size !== 'fit') extent.size = Math.min(Math.max(0, size), extent.max);
  else {
    const padding = insetAt(panel.padding, side) + insetAt(panel.padding, side + 2);
    extent.size = Math.min(
      Math.max(0, measureChildren(list, index, horizontal) + padding),
      extent.max,
    );
  }
}

/** The room that a box's children need. One with no length of its own needs none. */
function measureChildren({ boxes }: BoxList, index: number, horizontal: boolean): number {
  const { panel, end } = boxes[index];
  const { layout, gap = 0, columns = 1, rowHeight } = panel;
  let count = 0;
  let total = 0;
  let largest = 0;
  for (let i = index + 1; i < end; i = boxes[i].end) {
    if (!boxes[i].flows) continue;
    const { size, marginBefore, marginAfter } = horizontal ? boxes[i].across : boxes[i].down;
    const needed = Math.max(0, size) + marginBefore + marginAfter;
    count++;
    total += needed;
    largest = Math.max(largest, needed);
  }
  if (count === 0) return 0;
  if (layout === (horizontal ? 'row' : 'column')) return total + gap * (count - 1);
  if (layout !== 'grid') return largest;
  const cells = horizontal ? columns : Math.ceil(count / columns);
  return cells * ((horizontal ? largest : Math.max(0, rowHeight ?? largest)) + gap) - gap;
}
