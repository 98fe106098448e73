// The pieces of a menu. Each makes a plain panel, and takes more of its fields last. Their
// handlers are called by `handleUiEvents`.
import type { Panel, PanelChild } from '../layout/panel';

/** The least that a finger can hit without care. */
const ROW_HEIGHT = 44;
/** A value takes the right of its row, and leaves the middle to the label. */
const TRACK = [0.55, 0.97];
const SHEET_SCALING = { size: [640, 540], min: 1, max: 2 };

/** A button. */
export function menuButton(
  id: string,
  label: string,
  onActivate: (player: number) => void,
  more?: Panel,
): Panel {
  return control({ id, label, role: 'button', onActivate }, more);
}

/** A switch, which reads On or Off. */
export function menuToggle(
  id: string,
  label: string,
  value: boolean,
  onChange: (value: boolean, player: number) => void,
  more?: Panel,
): Panel {
  const valueText = value ? 'On' : 'Off';
  return control({ id, label, role: 'toggle', value, valueText, onChange }, more);
}

/** A slider from 0 to 1, unless `more` has a `min` and `max`. */
export function menuSlider(
  id: string,
  label: string,
  value: number,
  onChange: (value: number, player: number) => void,
  more?: Panel,
): Panel {
  return control({ id, label, role: 'slider', value, track: TRACK, onChange }, more);
}

/** A choice among words, or among values by their words: `{ Easy: 1, Hard: 3 }`. */
export function menuChoice<Value>(
  id: string,
  label: string,
  choices: readonly (Value & string)[] | Readonly<Record<string, Value>>,
  value: Value,
  onChange: (value: Value, player: number) => void,
  more?: Panel,
): Panel {
  const options: string[] = Array.isArray(choices) ? choices : Object.keys(choices);
  const values: Value[] = Object.values(choices);
  const word = options[values.indexOf(value)];
  const panel: Panel = {
    id,
    label,
    role: 'choice',
    options,
    // A stored value that is no longer among the choices is shown as it is.
    value: word ?? options[0],
    valueText: word ?? String(value),
    track: TRACK,
    onChange: (chosen: string, player) => onChange(values[options.indexOf(chosen)], player),
  };
  return control(panel, more);
}

/** A line of text to type. */
export function menuField(
  id: string,
  label: string,
  value: string,
  onChange: (value: string, player: number) => void,
  more?: Panel,
): Panel {
  return control({ id, label, role: 'text', value, onChange }, more);
}

/** Controls side by side, in equal shares. */
export function menuRow(children: readonly PanelChild[], more?: Panel): Panel {
  return { layout: 'row', height: ROW_HEIGHT, gap: 6, children, ...more };
}

/** A button for each tab, with the id `<id>-<name>`. The open one has the class `hillock-selected`. */
export function menuTabs<Name extends string>(
  id: string,
  names: readonly Name[],
  open: Name,
  onOpen: (name: Name, player: number) => void,
  more?: Panel,
): Panel {
  const tabs = names.map((name) =>
    menuButton(`${id}-${name}`, name, (player) => onOpen(name, player), {
      className: name === open ? 'hillock-tab hillock-selected' : 'hillock-tab',
      autofocus: name === open,
    }),
  );
  return menuRow(tabs, more);
}

/**
 * A modal column in the middle of the safe area. It grows with a large screen. On a small one its
 * rows keep their height, and it scrolls. `label`, `onBack`, `hidden`, `players` and `scaling` are
 * the modal's, and the rest of `more` is the column's, whose id is `<id>-sheet`.
 */
export function menuSheet(id: string, children: readonly PanelChild[], more: Panel = {}): Panel {
  const { label, onBack, hidden, players, scaling = SHEET_SCALING, ...rest } = more;
  const sheet: Panel = {
    id: `${id}-sheet`,
    anchor: 'center',
    maxWidth: 520,
    height: 'fit',
    scroll: 'auto',
    layout: 'column',
    padding: 14,
    gap: 6,
    children,
    ...rest,
    className: withClass('hillock-sheet', rest),
  };
  const frame: Panel = { safeArea: true, scaling, padding: 6, children: [sheet] };
  const className = 'hillock-backdrop';
  return { id, modal: true, label, onBack, hidden, players, className, children: [frame] };
}

/**
 * A question over the menu, with a button `<id>-<answer>` for each answer. Put the harmless one
 * first: it has the focus, and back gives it too.
 */
export function menuDialog(
  id: string,
  question: string,
  answers: Readonly<Record<string, (player: number) => void>>,
  more?: Panel,
): Panel {
  const buttons = Object.entries(answers).map(([answer, onActivate], i) =>
    menuButton(`${id}-${answer}`, answer, onActivate, { autofocus: i === 0 }),
  );
  const text: Panel = {
    label: question,
    className: 'hillock-question',
    height: 'fit',
    padding: [14, 0],
  };
  const [onBack] = Object.values(answers);
  return menuSheet(id, [text, menuRow(buttons)], {
    label: question,
    maxWidth: 360,
    onBack,
    ...more,
  });
}

function control(panel: Panel, more: Panel = {}): Panel {
  return { height: ROW_HEIGHT, ...panel, ...more, className: withClass('hillock-control', more) };
}

function withClass(name: string, { className }: Panel): string {
  return className ? `${name} ${className}` : name;
}
