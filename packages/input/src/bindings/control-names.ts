// A binding to a name that no device reports would never fire, so every name is looked up here.
import { checkOneOf, checkString, reject } from '@hillock/core/internal';

/** The kinds of device that have bindings. `keyboard2` is the second set of keys. */
export type BindingsKind = 'keyboard' | 'keyboard2' | 'gamepad';

/** The most buttons, and the most axes, that are read of one gamepad. */
export const MAX_PAD_CONTROLS = 128;

/** The keys that print a mark on a US keyboard. */
export const KEY_MARKS: Readonly<Record<string, string>> = {
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
};

export const MODIFIER = /^(Shift|Control|Alt|Meta)(Left|Right)$/;

/** Left, right, up and down on the D-pad of a standard gamepad. */
export const D_PAD: readonly string[] = ['Button14', 'Button15', 'Button12', 'Button13'];
export const WAYS: readonly string[] = ['Left', 'Right', 'Up', 'Down'];

/** The values of `KeyboardEvent.code` that are in no numbered series, and the browsers' own. */
const NAMED_KEYS = `Space Enter Escape Tab Backspace CapsLock ContextMenu
  ArrowLeft ArrowRight ArrowUp ArrowDown Insert Delete Home End PageUp PageDown Help
  ShiftLeft ShiftRight ControlLeft ControlRight AltLeft AltRight MetaLeft MetaRight OSLeft OSRight
  IntlBackslash IntlRo IntlYen IntlHash Convert NonConvert KanaMode Hiragana Katakana
  NumLock NumpadAdd NumpadSubtract NumpadMultiply NumpadDivide NumpadDecimal NumpadEnter NumpadEqual
  NumpadComma NumpadBackspace NumpadClear NumpadClearEntry NumpadHash NumpadStar NumpadChangeSign
  NumpadParenLeft NumpadParenRight NumpadMemoryAdd NumpadMemoryClear NumpadMemoryRecall
  NumpadMemoryStore NumpadMemorySubtract Fn FnLock PrintScreen ScrollLock Pause
  BrowserBack BrowserForward BrowserFavorites BrowserHome BrowserRefresh BrowserSearch BrowserStop
  MediaPlay MediaPause MediaPlayPause MediaStop MediaSelect MediaRecord MediaRewind MediaFastForward
  MediaTrackNext MediaTrackPrevious AudioVolumeDown AudioVolumeUp AudioVolumeMute VolumeDown VolumeUp
  VolumeMute MicrophoneMuteToggle LaunchApp1 LaunchApp2 LaunchMail LaunchAssistant LaunchControlPanel
  LaunchScreenSaver MailForward MailReply MailSend SelectTask ShowAllWindows ZoomToggle BrightnessUp
  BrightnessDown DisplayToggleIntExt KeyboardLayoutSelect KeyboardBacklightToggle PrivacyScreenToggle
  Eject Power Sleep WakeUp Hyper Super Turbo Abort Resume Suspend
  Again Copy Cut Find Open Paste Props Select Undo`;

/** Everyday words whose meaning is plain. A modifier with no side means both. */
const KEY_WORDS: Readonly<Record<string, string>> = {
  esc: 'Escape',
  return: 'Enter',
  spacebar: 'Space',
  del: 'Delete',
  shift: 'ShiftLeft ShiftRight',
  control: 'ControlLeft ControlRight',
  ctrl: 'ControlLeft ControlRight',
  alt: 'AltLeft AltRight',
  meta: 'MetaLeft MetaRight',
  leftshift: 'ShiftLeft',
  rightshift: 'ShiftRight',
  leftclick: 'Mouse0',
  middleclick: 'Mouse1',
  rightclick: 'Mouse2',
  mouseleft: 'Mouse0',
  mouseright: 'Mouse2',
};

/** The words for buttons 0 to 15. Makers disagree on where A is, so these are only suggested. */
// biome-ignore format: a table
const BUTTON_WORDS = [
  'a south cross', 'b east circle', 'x west square', 'y north triangle',
  'lb l1', 'rb r1', 'lt l2', 'rt r2', 'select back view', 'start options', 'l3', 'r3',
  'up dpadup', 'down dpaddown', 'left dpadleft', 'right dpadright',
];

/** By every spelling that is taken, in lower case. */
const KEYS: ReadonlyMap<string, readonly string[]> = /* @__PURE__ */ listKeys();

/** The controls that `name` plainly means on a kind of device: `'w'` is `KeyW`. It may be none. */
export function resolveControl(kind: BindingsKind, name: string): readonly string[] {
  if (kind === 'gamepad') return resolvePadControl(name.trim());
  const word = name.length > 1 ? name.replace(/[\s_-]/g, '') : name;
  return KEYS.get(word.toLowerCase()) ?? [];
}

/** The same, but it throws for a name that means none, with the right one if there is one. */
export function checkControl(
  fn: string,
  where: string,
  kind: BindingsKind,
  name: string,
): readonly string[] {
  const meant = resolveControl(kind, checkString(fn, where, name));
  if (meant.length > 0) return meant;
  if (kind === 'gamepad') {
    const axes = series('Axis', 0, 3).flatMap((axis) => [`${axis}+`, `${axis}-`]);
    const words = BUTTON_WORDS.flatMap((group, button) =>
      group.split(' ').map((word) => [word, `Button${button}`]),
    );
    const controls = [...series('Button', 0, 15), ...axes];
    return [checkOneOf(fn, where, name, controls, Object.fromEntries(words))];
  }
  if (resolvePadControl(name).length > 0) {
    const expected = `a key or a mouse button such as "Space" or "Mouse0", and not a gamepad's`;
    reject(fn, where, expected, name, 'string');
  }
  return [checkOneOf(fn, where, name, [...new Set([...KEYS.values()].flat())])];
}

export function canFire(kind: BindingsKind, name: string): boolean {
  return resolveControl(kind, name).length > 0;
}

function resolvePadControl(name: string): string[] {
  const [, stem, number, end] = /^([a-z]+)[ _]?(\d+)([a-z+-]*)$/i.exec(name) ?? [];
  if (!stem || Number(number) >= MAX_PAD_CONTROLS) return [];
  const control = capitalise(stem) + Number(number) + capitalise(end);
  return /^(Button\d+|(Axis|Lever)\d+[+-]|Hat\d+(Left|Right|Up|Down))$/.test(control)
    ? [control]
    : [];
}

function listKeys(): Map<string, readonly string[]> {
  const codes = [
    ...NAMED_KEYS.split(/\s+/),
    ...Object.keys(KEY_MARKS),
    ...[...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'].map((letter) => `Key${letter}`),
    ...series('Digit', 0, 9),
    ...series('Numpad', 0, 9),
    ...series('F', 1, 35),
    ...series('Lang', 1, 5),
    ...series('Mouse', 0, 31),
    ...WAYS.map((way) => `Wheel${way}`),
  ];
  const keys = new Map([[' ', ['Space']]]);
  for (const code of codes) {
    const short = KEY_MARKS[code] ?? code.replace(/^(Key(?=.$)|Digit|Arrow)/, '');
    keys.set(code.toLowerCase(), [code]).set(short.toLowerCase(), [code]);
  }
  for (const [word, meant] of Object.entries(KEY_WORDS)) keys.set(word, meant.split(' '));
  return keys;
}

function series(stem: string, first: number, last: number): string[] {
  return Array.from({ length: last - first + 1 }, (_, i) => stem + (first + i));
}

function capitalise(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1).toLowerCase();
}
