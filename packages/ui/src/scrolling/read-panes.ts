// `setWidgets` copies the panes of a layout as it does the widgets, since scrolling moves both.
import { checkRect, copyRect, createRect, type Rect } from '../rects/rect';
import type { Widget } from '../widgets/widget';
import { type Pane, X, Y } from './pane';

export interface PaneCopies {
  /** Outer ones first. A clip that came with no pane is known by its four numbers. */
  readonly all: Map<Pane | string, Pane>;
  /** Neighbours nearly always share a clip. */
  lastClip: Rect | undefined;
  last: Pane | undefined;
}

export function createPaneCopies(): PaneCopies {
  return { all: new Map(), lastClip: undefined, last: undefined };
}

/** The ui's own copy of the pane around a widget. Widgets with equal clips are in one pane. */
export function readPane({ clip, pane }: Widget, copies: PaneCopies): Pane | undefined {
  if (clip == null) return undefined;
  if (clip === copies.lastClip) return copies.last;
  checkRect('setWidgets', 'clip', clip);
  copies.lastClip = clip;
  // A host that gives a laid-out widget another clip takes it out of its pane.
  copies.last = pane?.clip === clip ? copyPane(pane, copies) : paneOfClip(clip, copies);
  return copies.last;
}

export function copyPane(pane: Pane, copies: PaneCopies): Pane {
  const { rect, clip, parent, rowIndex, scroll } = pane;
  const copy = copies.all.get(pane) ?? {
    rect: { ...rect },
    clip: { ...clip },
    parent: parent && copyPane(parent, copies),
    rowIndex,
    scroll: scroll && { ...scroll, offset: [scroll.offset[X], scroll.offset[Y]] },
  };
  copies.all.set(pane, copy);
  return copy;
}

function paneOfClip(given: Rect, copies: PaneCopies): Pane {
  const clip = copyRect(given, createRect());
  const key = `${clip.x} ${clip.y} ${clip.width} ${clip.height}`;
  const _ = undefined;
  const pane = copies.all.get(key) ?? { rect: clip, clip, parent: _, rowIndex: _, scroll: _ };
  copies.all.set(key, pane);
  return pane;
}
