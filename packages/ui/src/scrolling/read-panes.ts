// `setWidgets` copies the panes of a layout as it does the widgets, since scrolling moves both.
import { checkRect, copyRect, isSameRect, type Rect } from '../rects/rect';
import { type Pane, X, Y } from './pane';

export interface PaneCopies {
  /** Outer ones first. */
  readonly list: Pane[];
  /** By the original. Where that may itself be a copy, by its place, and its id if it scrolls. */
  byKey?: Map<Pane | string, Pane>;
  /** The latest that a widget was in. Neighbours nearly always share one. */
  last?: { readonly clip: Rect; readonly pane: Pane | undefined; readonly copy: Pane };
}

/** The ui's own copy of the pane around a widget. Widgets with equal clips are in one pane. */
export function readPane(clip: Rect, pane: Pane | undefined, copies: PaneCopies): Pane {
  const { last } = copies;
  const isAsLast =
    last && last.pane === pane && (last.clip === clip || isSameRect(last.clip, clip));
  if (isAsLast) return last.copy;
  checkRect('setWidgets', 'clip', clip);
  // A host that gives a laid-out widget another clip takes it out of its pane.
  const copy =
    pane && isSameRect(clip, pane.clip) ? copyPane(pane, copies) : paneOfClip(clip, copies);
  copies.last = { clip, pane, copy };
  return copy;
}

export function copyPane(pane: Pane, copies: PaneCopies): Pane {
  const { rect, clip, parent, rowIndex, scroll } = pane;
  // A host may join two layouts of one tree, such as a menu for each player, and rename the widgets.
  return findOrAdd(copies, scroll ? `${keyOf(rect)} ${scroll.id}` : pane, () => ({
    rect: { ...rect },
    clip: { ...clip },
    parent: parent && copyPane(parent, copies),
    rowIndex,
    scroll: scroll && { ...scroll, offset: [scroll.offset[X], scroll.offset[Y]] },
  }));
}

function paneOfClip(given: Rect, copies: PaneCopies): Pane {
  const clip = copyRect(given);
  return findOrAdd(copies, keyOf(clip), () => ({
    rect: clip,
    clip,
    parent: undefined,
    rowIndex: undefined,
    scroll: undefined,
  }));
}

function keyOf({ x, y, width, height }: Rect): string {
  return `${x} ${y} ${width} ${height}`;
}

function findOrAdd(copies: PaneCopies, key: Pane | string, create: () => Pane): Pane {
  copies.byKey ??= new Map();
  let copy = copies.byKey.get(key);
  if (!copy) {
    copy = create();
    copies.byKey.set(key, copy);
    copies.list.push(copy);
  }
  return copy;
}
