import {
  checkBoolean,
  checkInteger,
  checkList,
  checkNumber,
  checkObject,
  checkOneOf,
  checkPositive,
  checkString,
  checkVector,
  clamp,
  reject,
} from '@hillock/core/internal';
import { checkPlayer } from '../checks';
import { checkRect, copyRect } from '../rects/rect';
import { copyPane, type PaneCopies, readPane } from '../scrolling/read-panes';
import {
  hasValue,
  ROLES,
  storeValue,
  type Widget,
  type WidgetRecord,
  type WidgetRole,
} from './widget';

const FN = 'setWidgets';
/** Up to here, whole steps are exact. */
const MAX_SLIDER = 1e15;
/** That of an `<input>`. */
const MAX_TEXT_LENGTH = 0x7fffffff;

/** Checks and copies a widget, all but its id and its value. */
export function readWidget(widget: Widget, into: WidgetRecord, panes: PaneCopies): void {
  const { rect, clip, innerPane, scale = 1 } = widget;
  const { role, label, valueText, className, players, vars } = widget;
  checkRect(FN, 'rect', rect);
  copyRect(rect, into.rect);
  into.pane = clip == null ? undefined : readPane(clip, widget.pane, panes);
  into.clip = into.pane?.clip;
  into.rowIndex = clip ? widget.rowIndex : undefined;
  into.innerPane = innerPane && copyPane(innerPane, panes);
  into.scroll = into.innerPane?.scroll;
  into.scale = checkNumber(FN, 'scale', scale, 0);
  into.disabled = readFlag('disabled', widget.disabled);
  into.modal = readFlag('modal', widget.modal);
  into.autofocus = readFlag('autofocus', widget.autofocus);
  into.solid = readFlag('solid', widget.solid);
  into.live = readFlag('live', widget.live);
  if (hasValue(into)) clearValue(into, role);
  if (role === undefined) into.role = into.modal ? 'panel' : 'button';
  else if (role !== into.role) into.role = checkOneOf(FN, 'role', role, ROLES);
  into.label = label === undefined ? '' : checkString(FN, 'label', label);
  into.className = className === undefined ? '' : checkString(FN, 'className', className);
  into.valueText = valueText === undefined ? undefined : checkString(FN, 'valueText', valueText);
  into.players = players === undefined ? undefined : copyPlayers(players);
  into.vars = vars === undefined ? undefined : copyVars(vars);
  into.onActivate = widget.onActivate;
  into.onBack = into.modal ? widget.onBack : undefined;
}

function readFlag(name: string, flag: boolean | undefined): boolean {
  return flag !== undefined && checkBoolean(FN, name, flag);
}

function copyPlayers(players: readonly number[]): number[] {
  checkList(FN, 'players', players);
  for (const player of players) checkPlayer(FN, player, 'each of players');
  return players.slice();
}

function copyVars(vars: NonNullable<Widget['vars']>): Widget['vars'] {
  checkObject(FN, 'vars', vars);
  for (const name in vars) {
    const value = vars[name];
    if (value === undefined || typeof value === 'string' || Number.isFinite(value)) continue;
    reject(FN, `vars.${name}`, 'a string or a finite number', value);
  }
  return { ...vars };
}

/** Reads the value, and the fields that go with it. `before` had the widget's id until now. */
export function readValue(widget: Widget, into: WidgetRecord, before?: WidgetRecord): void {
  const { role } = into;
  if (role === 'slider') readRange(widget, into);
  if (role === 'choice') readOptions(widget, into);
  if (role === 'text') readField(widget, into);
  into.onChange = widget.onChange;
  const { options, min, max } = into;
  const kept = before?.role === role ? before.value : undefined;
  const isGone = typeof kept === 'string' && options?.includes(kept) === false;
  const name = widget.value === undefined ? 'defaultValue' : 'value';
  // Each role checks the value that it takes.
  const value = (widget.value ?? (isGone ? undefined : kept) ?? widget.defaultValue) as never;

  if (options) storeValue(into, checkOneOf(FN, name, value ?? options[0], options));
  else if (role === 'text') storeValue(into, checkString(FN, name, value ?? ''));
  else if (role === 'toggle') storeValue(into, checkBoolean(FN, name, value ?? false));
  else storeValue(into, clamp(checkNumber(FN, name, value ?? min), min, max));
}

/** Readies a record for a widget of `role`. A choice's options stay, as they seldom change. */
function clearValue(record: WidgetRecord, role: WidgetRole | undefined): void {
  record.value = record.step = record.track = record.maxLength = record.placeholder = undefined;
  record.onChange = undefined;
  record.readOnly = false;
  record.fraction = record.min = 0;
  record.max = 1;
  if (role !== 'choice') record.options = undefined;
}

function readRange({ min = 0, max = 1, step, track }: Widget, into: WidgetRecord): void {
  into.min = checkNumber(FN, 'min', min, -MAX_SLIDER, MAX_SLIDER);
  into.max = checkNumber(FN, 'max', max, min, MAX_SLIDER);
  if (step !== undefined) into.step = checkPositive(FN, 'step', step);
  if (track !== undefined) into.track = copyTrack(track);
}

function readOptions({ options = [], track }: Widget, into: WidgetRecord): void {
  checkList(FN, 'options', options, 1);
  const old = into.options;
  if (old?.length !== options.length || old.some((option, i) => option !== options[i])) {
    for (const option of options) checkString(FN, 'each of options', option);
    if (new Set(options).size < options.length) {
      reject(FN, 'options', 'all different', options, 'object');
    }
    into.options = [...options];
  }
  into.max = options.length - 1;
  if (track !== undefined) into.track = copyTrack(track);
}

function readField({ maxLength, placeholder, readOnly = false }: Widget, into: WidgetRecord): void {
  if (maxLength != null && maxLength !== Infinity) {
    into.maxLength = checkInteger(FN, 'maxLength', maxLength, 0, MAX_TEXT_LENGTH);
  }
  if (placeholder !== undefined) into.placeholder = checkString(FN, 'placeholder', placeholder);
  into.readOnly = checkBoolean(FN, 'readOnly', readOnly);
}

function copyTrack(track: ArrayLike<number>): number[] {
  checkVector(FN, 'track', track, 2, 0, 1);
  if (track[1] <= track[0]) reject(FN, 'track[1]', `above ${track[0]}`, track[1]);
  return [track[0], track[1]];
}
