// `setWidgets` copies the panes of a layout as it does the widgets, since scrolling moves both.
import { checkRect, copyRect, createRect, isSameRect, type Rect } from '../rects/rect';
import { type Pane, X, Y } from './pane';

export interface PaneCopies {
  /** Outer ones first. */
  readonly list: Pane[];
  /** By the original. Where that may itself be a copy, by its id or else its four numbers. */
  byKey: Map<Pane | string, Pane> | undefined;
  /** The latest that a widget was in. Neighbours nearly always share one. */
  last: { readonly clip: Rect; readonly pane: Pane | undefined; readonly copy: Pane } | undefined;
}

export function createPaneCopies(): PaneCopies {
  return { list: [], byKey: undefined, last: undefined };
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
  return findOrAdd(copies, scroll ? `id ${scroll.id}` : pane, () => ({
    rect: { ...rect },
    clip: { ...clip },
    parent: parent && copyPane(parent, copies),
    rowIndex,
    scroll: scroll && { ...scroll, offset: [scroll.offset[X], scroll.offset[Y]] },
  }));
}

function paneOfClip(given: Rect, copies: PaneCopies): Pane {
  const clip = copyRect(given, createRect());
  return findOrAdd(copies, `${clip.x} ${clip.y} ${clip.width} ${clip.height}`, () => ({
    rect: clip,
    clip,
    parent: undefined,
    rowIndex: undefined,
    scroll: undefined,
  }));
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
