import {
  checkBoolean,
  checkFunction,
  checkInteger,
  checkKeys,
  checkList,
  checkNumber,
  checkOneOf,
  checkPositive,
  checkSlips,
  checkVector,
  clamp,
  type Keys,
  type OtherNames,
  reject,
} from '@hillock/core/internal';
import { addPath, uiLimits } from '../checks';
import { type AnchorPlace, type Anchors, checkAnchors, PLACES } from '../rects/anchors';
import { checkInsets, checkRect, type Insets, type Rect, toSides } from '../rects/rect';
import type { PanelScroll } from '../scrolling/pane';
import { isControl, isWidgetProp, OTHER_WIDGET_NAMES, PROP_KEYS, ROLES } from '../widgets/widget';
import { type Box, type Extent, LAYOUT, type Layout, NO_MAX, pathOf, takeBox } from './box';
import { measureBox } from './measure';
import type { Panel, PanelChild, PanelRows, PanelScaling } from './panel';

// biome-ignore format: grouped as in the interface
const LAYOUT_KEYS: Keys<Omit<Panel, keyof typeof PROP_KEYS>> = {
  id: 0, children: 0, rows: 0, hidden: 0, clip: 0,
  width: 0, height: 0, maxWidth: 0, maxHeight: 0, grow: 0, anchor: 0, rect: 0, offset: 0, margin: 0,
  safeArea: 0,
  layout: 0, columns: 0, rowHeight: 0, gap: 0, padding: 0, justify: 0, align: 0, scroll: 0, scaling: 0,
};
const OTHER_LAYOUT_NAMES: OtherNames = {
  visible: 'hidden',
  overflow: 'scroll',
  spacing: 'gap',
  flexgrow: 'grow',
  flexdirection: 'layout',
  justifycontent: 'justify',
  alignitems: 'align',
};
const SCALING_KEYS: Keys<PanelScaling> = { size: 0, match: 0, min: 0, max: 0 };
const ROWS_KEYS: Keys<PanelRows> = { count: 0, height: 0, row: 0 };
const LAYOUTS = ['stack', 'row', 'column', 'grid'] as const;
const ALIGNMENTS = ['start', 'center', 'end'] as const;
const JUSTIFICATIONS = ['start', 'center', 'end', 'space-between'] as const;
const MATCHES = ['fit', 'cover', 'width', 'height'] as const;

/** Checks and measures a panel and all within it. One that is hidden, or left out, has no box. */
export function readPanel(
  layout: Layout,
  panel: PanelChild,
  parent: Box | undefined,
  index: number,
): Box | undefined {
  if (panel === false || panel === null || panel === undefined) return undefined;
  const box = takeBox(layout, panel, parent, index);
  if (typeof panel !== 'object' || Array.isArray(panel)) {
    reject(LAYOUT, pathOf(box), 'a panel', panel, 'panel');
  }
  try {
    if (!readFields(layout, panel, box)) return undefined;
    completeBox(layout, box);
  } catch (error) {
    // What is hidden may hold anything, such as the width of a bar for a player who is not there.
    if (panel.hidden === true) return undefined;
    throw addPath(error, LAYOUT, pathOf(box), panel.id);
  }

  const { children } = box;
  let last: Box | undefined;
  for (let i = 0; children !== undefined && i < children.length; i++) {
    const child = readPanel(layout, children[i], box, i);
    if (child) last = appendChild(box, last, child);
  }
  measureBox(layout, box);
  return box;
}

/** Puts `child` after `last`, or first, and returns it. */
export function appendChild(parent: Box, last: Box | undefined, child: Box): Box {
  if (last) last.next = child;
  else parent.firstChild = child;
  child.next = undefined;
  return child;
}

/**
 * Reads the fields that a panel has, and says whether it is shown. Asking it for each of the fifty
 * that it might have takes several times as long. `setWidgets` checks those that it passes on.
 */
// biome-ignore format: one field a line
function readFields(layout: Layout, panel: Panel, box: Box): boolean {
  // Each case checks the value that it takes.
  const fields = panel as Record<string, never>;
  const { across, down } = box;
  for (const key in fields) {
    const value = fields[key];
    if (value === undefined) continue;
    switch (key) {
      case 'id': box.id = value; break;
      case 'label': box.label = value; break;
      case 'role': box.role = value; break;
      case 'width': readSize(key, value, across); break;
      case 'height': readSize(key, value, down); break;
      case 'children': checkList(LAYOUT, key, value); box.children = value; break;
      case 'layout': box.layout = checkOneOf(LAYOUT, key, value, LAYOUTS); break;
      case 'gap': box.gap = checkNumber(LAYOUT, key, value); break;
      case 'padding': checkInsets(LAYOUT, key, value); box.padding = value; break;
      case 'margin': readMargin(value, box); break;
      case 'grow': box.grow = Math.max(0, checkNumber(LAYOUT, key, value)); break;
      case 'anchor': box.anchor = readAnchor(value); break;
      case 'maxWidth': across.max = readMax(key, value); break;
      case 'maxHeight': down.max = readMax(key, value); break;
      case 'rect': checkRect(LAYOUT, key, value); box.screenRect = value; break;
      case 'offset': checkVector(LAYOUT, key, value, 2); box.offset = value; break;
      case 'safeArea': box.safeArea = checkBoolean(LAYOUT, key, value); break;
      case 'columns': box.columns = checkInteger(LAYOUT, key, value, 1, uiLimits.widgets); break;
      case 'rowHeight': box.rowHeight = Math.max(0, checkNumber(LAYOUT, key, value)); break;
      case 'justify': box.justify = checkOneOf(LAYOUT, key, value, JUSTIFICATIONS); break;
      case 'align': box.align = checkOneOf(LAYOUT, key, value, ALIGNMENTS); break;
      case 'clip': readClip(value, box); break;
      case 'scroll': box.scroll = readScroll(value); break;
      case 'rows': box.rows = readRows(value, layout); break;
      case 'scaling': box.scaling = readScaling(value); break;
      case 'disabled': box.disabled = checkBoolean(LAYOUT, key, value); break;
      case 'players': checkList(LAYOUT, key, value); box.players = value; break;
      case 'hidden': if (checkBoolean(LAYOUT, key, value)) return false; break;
      default:
        if (isWidgetProp(key)) box.hasMoreProps = true;
        else if (!layout.ownKeys.has(key)) checkOwnKey(layout, box, key);
    }
  }
  return true;
}

function checkOwnKey({ ownKeys }: Layout, box: Box, key: string): void {
  const otherNames = { ...OTHER_WIDGET_NAMES, ...OTHER_LAYOUT_NAMES };
  checkSlips(LAYOUT, pathOf(box), { [key]: true }, { ...PROP_KEYS, ...LAYOUT_KEYS }, otherNames);
  ownKeys.add(key);
}

/** What follows from several fields together. */
function completeBox(layout: Layout, box: Box): void {
  const { parent, depth } = box;
  if (depth >= uiLimits.depth) reject(LAYOUT, 'depth', `below ${uiLimits.depth}`, depth);
  if (layout.count > uiLimits.widgets) {
    reject(LAYOUT, 'number', `below ${uiLimits.widgets}`, layout.count - 1);
  }
  if (box.rows) {
    if (box.children) reject(LAYOUT, 'children', 'left out beside rows', box.children, 'object');
    if (typeof box.scroll === 'object') reject(LAYOUT, 'scroll', '"auto" beside rows', box.scroll);
    box.scroll = 'auto';
  }
  if (box.scroll === 'auto') {
    box.id ??= `#scroll${layout.unnamedScrollers++}`;
    box.clipsChildren = true;
  }
  box.flows = box.anchor === undefined && box.screenRect === undefined;
  box.role = roleOf(box);
  if (parent?.disabled) box.disabled = true;
  const allowed = parent?.players;
  if (allowed) box.players = box.players?.filter((player) => allowed.includes(player)) ?? allowed;
}

/** The role of a panel's widget, if it becomes one. */
function roleOf(box: Box): Box['role'] {
  const { id, role, label, children, scroll, panel, hasMoreProps } = box;
  const modal = hasMoreProps && panel.modal;
  const isContainer = children || modal || scroll === 'auto';
  if (id !== undefined) return role ?? (isContainer ? 'panel' : 'button');
  // Focus and values follow ids, so whatever has them cannot make do with a numbered one.
  if (role !== undefined) checkOneOf(LAYOUT, 'role', role, ROLES);
  const isHandled = hasMoreProps && !children && (panel.onActivate || panel.onChange);
  const needsId = modal || (role === undefined ? isHandled : isControl({ role }));
  if (needsId) reject(LAYOUT, 'id', 'a string for a control or a modal', id, 'string');
  if (role !== undefined) return role;
  if (label !== undefined) return children ? 'panel' : 'label';
  return hasMoreProps && (panel.className !== undefined || panel.solid) ? 'panel' : undefined;
}

function readSize(name: string, size: number | 'fit', extent: Extent): void {
  if (typeof size !== 'string') extent.size = Math.max(0, checkNumber(LAYOUT, name, size));
  else extent.fits = checkOneOf(LAYOUT, name, size, ['fit']) === 'fit';
}

function readMax(name: string, max: number | null): number {
  if (max === null) return NO_MAX;
  return clamp(checkNumber(LAYOUT, name, max, -Number.MAX_VALUE, Infinity), 0, NO_MAX);
}

function readMargin(margin: Insets, { across, down }: Box): void {
  checkInsets(LAYOUT, 'margin', margin);
  const { top, right, bottom, left } = toSides(margin);
  across.marginBefore = left;
  across.marginAfter = right;
  down.marginBefore = top;
  down.marginAfter = bottom;
}

function readAnchor(anchor: AnchorPlace | Anchors): AnchorPlace | Anchors {
  if (typeof anchor !== 'object') return checkOneOf(LAYOUT, 'anchor', anchor, PLACES);
  checkAnchors(LAYOUT, anchor);
  return anchor;
}

function readClip(clip: boolean | Readonly<Rect>, box: Box): void {
  if (typeof clip !== 'object') box.clipsChildren = checkBoolean(LAYOUT, 'clip', clip);
  else {
    checkRect(LAYOUT, 'clip', clip);
    box.screenClip = clip;
  }
}

function readScroll(scroll: 'auto' | ArrayLike<number> | PanelScroll): Box['scroll'] {
  if (typeof scroll !== 'object' || scroll === null) {
    return checkOneOf<'auto'>(LAYOUT, 'scroll', scroll, ['auto']);
  }
  if ('offset' in scroll) return 'auto';
  checkVector(LAYOUT, 'scroll', scroll, 2);
  return scroll;
}

function readRows(rows: PanelRows, { ui }: Layout): PanelRows {
  checkKeys(LAYOUT, 'rows', rows, ROWS_KEYS);
  checkInteger(LAYOUT, 'rows.count', rows.count, 0, NO_MAX);
  checkPositive(LAYOUT, 'rows.height', rows.height, NO_MAX);
  checkFunction(LAYOUT, 'rows.row', rows.row);
  if (!ui) throw new TypeError(`${LAYOUT}: rows needs the option ui, which knows what is in view`);
  return rows;
}

function readScaling(scaling: PanelScaling): PanelScaling {
  checkKeys(LAYOUT, 'scaling', scaling, SCALING_KEYS);
  const { size, match = 'fit', min = 0, max } = scaling;
  checkVector(LAYOUT, 'scaling.size', size, 2);
  checkPositive(LAYOUT, 'scaling.size[0]', size[0]);
  checkPositive(LAYOUT, 'scaling.size[1]', size[1]);
  checkOneOf(LAYOUT, 'scaling.match', match, MATCHES);
  checkNumber(LAYOUT, 'scaling.min', min, 0);
  checkNumber(LAYOUT, 'scaling.max', max ?? Infinity, min, Infinity);
  return scaling;
}
