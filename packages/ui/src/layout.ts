import { checkBoolean, checkList, checkObject, checkPositive } from '@hillock/core/internal';
import { arrange } from './arrange';
import { type Box, type BoxList, createBoxList, flatten } from './boxes';
import { FN, type Panel } from './panel';
import { checkInsets, checkRect, createRect, type Insets, overlap, type Rect } from './rect';
import type { Widget } from './widget';

/** What `layoutPanels` takes. `measure()` of `/dom` returns one. */
export interface PanelLayoutOptions {
  /** What notches and system bars cover of the screen. Default 0. */
  safeArea?: Insets;
  /** Whether edges are rounded to device pixels. Default true. */
  snap?: boolean;
  /** Device pixels to one of the screen's. Default 1. */
  pixelRatio?: number;
}

/** A little over, so an edge at a half rounds one way whichever neighbour's sum it came from. */
const HALF = 0.500001;

/** Scratch that belongs to an `out` list, so that laying out into it again makes no new boxes. */
const boxesOf = /* @__PURE__ */ new WeakMap<Widget[], BoxList>();

/**
 * Lays a tree of panels out on a screen, and gives its widgets back to front, for `setWidgets`.
 * The objects already in `out` are reused. Widgets under one clip share its rect.
 */
export function layoutPanels(
  root: Panel,
  screen: Readonly<Rect>,
  options: PanelLayoutOptions = {},
  out: Widget[] = [],
): Widget[] {
  checkRect(FN, 'screen', screen);
  checkObject(FN, 'options', options);
  const { safeArea = 0, snap = true, pixelRatio = 1 } = options;
  checkInsets(FN, 'safeArea', safeArea);
  checkBoolean(FN, 'snap', snap);
  checkPositive(FN, 'pixelRatio', pixelRatio);
  checkList(FN, 'out', out);

  const list = boxesOf.get(out) ?? createBoxList();
  boxesOf.set(out, list);
  flatten(list, root);
  arrange(list, screen, safeArea);

  let count = 0;
  let unnamed = 0;
  for (let index = 0; index < list.count; index++) {
    const box = list.boxes[index];
    if (snap) snapRect(box.rect, pixelRatio);
    inherit(box);
    if (box.role === undefined) continue;
    if (count === out.length) out.push(createWidget(box.rect));
    writeWidget(box, box.panel.id ?? `#${unnamed++}`, out[count++]);
  }
  if (out.length !== count) out.length = count;
  return out;
}

/** Rounds edges and not sizes, so panels that touched still touch. */
function snapRect(rect: Rect, ratio: number): void {
  const left = Math.floor(rect.x * ratio + HALF);
  const top = Math.floor(rect.y * ratio + HALF);
  const right = Math.floor((rect.x + rect.width) * ratio + HALF);
  const bottom = Math.floor((rect.y + rect.height) * ratio + HALF);
  rect.width = (right - left) / ratio;
  rect.height = (bottom - top) / ratio;
  rect.x = left / ratio;
  rect.y = top / ratio;
}

function inherit(box: Box): void {
  const { parent, panel, rect } = box;
  const { clip, disabled, players } = panel;
  const outerClip = parent?.childClip;
  const outerPlayers = parent?.players;
  if (!clip) box.childClip = outerClip;
  else if (!outerClip) box.childClip = rect;
  else {
    box.nestedClip ??= createRect();
    box.childClip = overlap(rect, outerClip, box.nestedClip);
  }
  box.disabled = disabled === true || parent?.disabled === true;
  box.players = players && outerPlayers ? shared(players, outerPlayers) : (players ?? outerPlayers);
}

function shared(players: readonly number[], others: readonly number[]): number[] {
  return players.filter((player) => others.includes(player));
}

/** With every field present, so that all have one compact shape. */
function createWidget(rect: Rect): Widget {
  const _ = undefined;
  // biome-ignore format: a list of blanks
  return {
    id: '', rect, clip: _, scale: 1, role: _, label: _, disabled: _, players: _, modal: _,
    autofocus: _, solid: _, value: _, defaultValue: _, valueText: _, min: _, max: _, step: _,
    track: _, options: _, live: _, className: _, vars: _,
  };
}

function writeWidget(box: Box, id: string, widget: Widget): void {
  const { panel } = box;
  widget.id = id;
  widget.rect = box.rect;
  widget.clip = box.parent?.childClip;
  widget.scale = box.scale;
  widget.role = box.role;
  widget.disabled = box.disabled;
  widget.players = box.players;
  widget.label = panel.label;
  widget.modal = panel.modal;
  widget.autofocus = panel.autofocus;
  widget.solid = panel.solid;
  widget.value = panel.value;
  widget.defaultValue = panel.defaultValue;
  widget.valueText = panel.valueText;
  widget.min = panel.min;
  widget.max = panel.max;
  widget.step = panel.step;
  widget.track = panel.track;
  widget.options = panel.options;
  widget.live = panel.live;
  widget.className = panel.className;
  widget.vars = panel.vars;
}
