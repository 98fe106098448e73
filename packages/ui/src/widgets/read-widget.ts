import {
  checkBoolean,
  checkInteger,
  checkList,
  checkNumber,
  checkObject,
  checkPositive,
  checkString,
  checkVector,
  clamp,
  reject,
} from '@hillock/core/internal';
import { checkPlayer, checkWord } from '../checks';
import { checkRect, copyRect } from '../rects/rect';
import { copyPane, type PaneCopies, readPane } from '../scrolling/read-panes';
import {
  hasValue,
  ROLES,
  storeValue,
  type Widget,
  type WidgetFlag,
  type WidgetRecord,
  type WidgetRole,
} from './widget';

const FN = 'setWidgets';

/** Checks and copies a widget, all but its value. */
export function readWidget(widget: Widget, into: WidgetRecord, panes: PaneCopies): void {
  const { rect, innerPane, role, scale = 1, label, valueText, className, players, vars } = widget;
  checkRect(FN, 'rect', rect);
  copyRect(rect, into.rect);
  if (role !== undefined && role !== into.role) checkWord(FN, 'role', role, ROLES);
  if (hasValue(into)) clearValue(into, role);
  into.role = role ?? (widget.modal ? 'panel' : 'button');
  if (widget.clip || innerPane || into.pane || into.innerPane) readPanes(widget, into, panes);
  into.scale = checkNumber(FN, 'scale', scale, 0);
  into.disabled = readFlag('disabled', widget.disabled);
  into.modal = readFlag('modal', widget.modal);
  into.autofocus = readFlag('autofocus', widget.autofocus);
  into.solid = readFlag('solid', widget.solid);
  into.live = readFlag('live', widget.live);
  into.label = label === undefined ? '' : checkString(FN, 'label', label);
  into.className = className === undefined ? '' : checkString(FN, 'className', className);
  into.valueText = valueText === undefined ? undefined : checkString(FN, 'valueText', valueText);
  into.players = players === undefined ? undefined : readPlayers(players, into.players);
  into.vars = vars === undefined ? undefined : readVars(vars);
  into.onActivate = widget.onActivate;
  into.onChange = widget.onChange;
  into.onBack = widget.onBack;
}

function readPanes(widget: Widget, into: WidgetRecord, panes: PaneCopies): void {
  const { innerPane } = widget;
  into.pane = readPane(widget, panes);
  into.clip = into.pane?.clip;
  into.innerPane = innerPane?.scroll && copyPane(innerPane, panes);
  into.scroll = into.innerPane?.scroll;
  into.rowIndex = widget.rowIndex;
}

function clearValue(into: WidgetRecord, role: WidgetRole | undefined): void {
  into.value = into.step = into.track = into.maxLength = into.placeholder = undefined;
  into.readOnly = false;
  into.fraction = into.min = 0;
  into.max = 1;
  if (role !== 'choice') into.options = undefined;
}

function readFlag(name: WidgetFlag, flag: boolean | undefined): boolean {
  return flag !== undefined && checkBoolean(FN, name, flag);
}

function readPlayers(players: readonly number[], old?: readonly number[]): readonly number[] {
  checkList(FN, 'players', players);
  for (const player of players) checkPlayer(FN, player, 'each of players');
  return keepOrCopy(players, old);
}

function readVars(vars: NonNullable<Widget['vars']>): Widget['vars'] {
  checkObject(FN, 'vars', vars);
  for (const name in vars) {
    const value = vars[name];
    if (value === undefined || typeof value === 'string' || Number.isFinite(value)) continue;
    reject(FN, `vars.${name}`, 'a string or a finite number', value);
  }
  return { ...vars };
}

/** Reads the value of a widget that has one. `before` is the widget that had its id until now. */
export function readValue(widget: Widget, into: WidgetRecord, before?: WidgetRecord): void {
  const kept = before?.role === into.role ? before.value : undefined;
  if (into.role === 'slider') readRange(widget, into);
  if (into.role === 'choice') readOptions(widget, into);
  if (into.role === 'text') readField(widget, into);
  const { options, min, max } = into;
  const stillThere = !options || options.includes(kept as string);
  const value = widget.value ?? (stillThere ? kept : undefined) ?? widget.defaultValue;
  const name = widget.value === undefined ? 'defaultValue' : 'value';

  if (options) storeValue(into, checkWord(FN, name, (value ?? options[0]) as string, options));
  else if (into.role === 'text') storeValue(into, checkString(FN, name, (value ?? '') as string));
  else if (into.role === 'toggle')
    storeValue(into, checkBoolean(FN, name, (value ?? false) as boolean));
  else storeValue(into, clamp(checkNumber(FN, name, (value ?? min) as number), min, max));
}

function readRange({ min = 0, max = 1, step, track }: Widget, into: WidgetRecord): void {
  into.min = checkNumber(FN, 'min', min, -1e15, 1e15);
  into.max = checkNumber(FN, 'max', max, min, 1e15);
  if (step !== undefined) into.step = checkPositive(FN, 'step', step);
  if (track !== undefined) readTrack(track, into);
}

function readTrack(track: ArrayLike<number>, into: WidgetRecord): void {
  checkVector(FN, 'track', track, 2, 0, 1);
  if (track[1] <= track[0]) reject(FN, 'track[1]', `above ${track[0]}`, track[1]);
  into.track = [track[0], track[1]];
}

function readOptions(widget: Widget, into: WidgetRecord): void {
  const options = widget.options as readonly string[];
  checkList(FN, 'options', options, 1);
  const copy = keepOrCopy(options, into.options);
  if (copy !== into.options) {
    for (const option of copy) checkString(FN, 'each of options', option);
    if (new Set(copy).size < copy.length) reject(FN, 'options', 'all different', copy, 'object');
  }
  into.options = copy;
  into.max = copy.length - 1;
  if (widget.track !== undefined) readTrack(widget.track, into);
}

function readField({ maxLength, placeholder, readOnly }: Widget, into: WidgetRecord): void {
  if (maxLength != null && maxLength !== Infinity) {
    into.maxLength = checkInteger(FN, 'maxLength', maxLength, 0, 0x7fffffff);
  }
  if (placeholder !== undefined) into.placeholder = checkString(FN, 'placeholder', placeholder);
  into.readOnly = readFlag('readOnly', readOnly);
}

function keepOrCopy<T>(list: readonly T[], old: readonly T[] | undefined): readonly T[] {
  if (old?.length !== list.length) return [...list];
  for (let i = 0; i < list.length; i++) if (list[i] !== old[i]) return [...list];
  return old;
}
