import {
  createUi,
  drainEvents,
  getFocus,
  getModal,
  getValue,
  getWidget,
  handleUiEvents,
  menuButton,
  menuChoice,
  menuDialog,
  menuField,
  menuSheet,
  menuSlider,
  menuTabs,
  menuToggle,
  onScreenKeyboard,
  pointerDown,
  pointerUp,
  setFocus,
  setText,
  setWidgets,
  steerUi,
} from '@hillock/ui';
import { describe, expect, test } from 'vitest';
import { changes, column, show, uiOf } from './screens';

function click(ui, id, share = 0.5) {
  const { x, y, width } = getWidget(ui, id).rect;
  for (const act of [pointerDown, pointerUp]) act(ui, x + width * share, y + 5);
}

describe('a text field', () => {
  test('reports what is typed, up to its maxLength and never half an emoji', () => {
    const widgets = column({ id: 'name', role: 'text', maxLength: 4 });
    const ui = uiOf(widgets);
    expect(getValue(ui, 'name')).toBe('');
    for (const text of ['Jo', 'Jo', 'Joanna', 'Joa😀']) setText(ui, 'name', text);
    expect(changes(ui)).toEqual(['Jo', 'Joan', 'Joa']);
    setWidgets(ui, widgets);
    expect(getValue(ui, 'name')).toBe('Joa');
  });

  test('refuses those who may not type there', () => {
    const text = { role: 'text' };
    const ui = uiOf(
      column({ id: 'a', ...text, readOnly: true }, { id: 'b', ...text, players: [1] }, 'c'),
    );
    expect([...'abcd'].map((id) => setText(ui, id, 'x').reason)).toEqual([
      'not-editable',
      'not-allowed',
      'not-editable',
      'unknown-widget',
    ]);
  });

  test('is left by left and right', () => {
    const { ui } = show(() => ({
      layout: 'row',
      children: [{ id: 'a', role: 'text', autofocus: true }, { id: 'b' }],
    }));
    steerUi(ui, { direction: 'right' });
    expect(getFocus(ui)).toBe('b');
  });
});

describe('the on-screen keyboard', () => {
  function open() {
    const field = { id: 'name', role: 'text', maxLength: 3, height: 40, autofocus: true };
    const { ui, frame } = show((ui) => ({ children: [field, onScreenKeyboard(ui, 1)] }));
    const steer = (steering) => steerUi(ui, steering, 1) ?? frame();
    const press = (...keys) => {
      for (const key of keys) {
        setFocus(ui, `keyboard-1:${key}`, 1);
        steer({ confirm: true });
      }
    };
    steer({ confirm: true });
    return { ui, steer, press };
  }

  test('types for its own player, and Done gives the focus back', () => {
    const { ui, steer, press } = open();
    expect([getModal(ui, 0), getModal(ui, 1)]).toEqual([null, 'keyboard-1:']);
    steer({ direction: 'down' });
    steer({ confirm: true });
    press('delete', 'shift', 'a', 'space', 'b', 'c');
    expect(changes(ui)).toEqual(['q', '', 'A', 'A ', 'A b']);
    press('done');
    expect(drainEvents(ui)).toContainEqual(
      expect.objectContaining({ id: 'name', submitted: true }),
    );
    expect([getModal(ui, 1), getFocus(ui, 1)]).toEqual([null, 'name']);
  });

  test('back closes it, and not the menu', () => {
    const { ui, steer } = open();
    steer({ back: true });
    expect(drainEvents(ui).map(({ type }) => type)).not.toContain('back');
    expect(getModal(ui, 1)).toBe(null);
  });
});

describe('the pieces of a menu', () => {
  function open() {
    const state = {
      tab: 'Game',
      music: true,
      volume: 0,
      bots: 2,
      name: '',
      asking: false,
      quit: false,
    };
    const set = (key, fixed) => (value) => Object.assign(state, { [key]: fixed ?? value });
    const { ui, frame } = show(() => ({
      children: [
        menuSheet('menu', [
          menuTabs('tab', ['Game', 'Sound'], state.tab, set('tab')),
          menuChoice('bots', 'Bots', { None: 0, Two: 2, Four: 4 }, state.bots, set('bots')),
          menuToggle('music', 'Music', state.music, set('music')),
          menuSlider('volume', 'Volume', state.volume, set('volume')),
          menuField('name', 'Name', state.name, set('name')),
          menuButton('quit', 'Quit', set('asking', true)),
        ]),
        state.asking &&
          menuDialog('sure', 'Quit?', { No: set('asking', false), Yes: set('quit', true) }),
      ],
    }));
    return { ui, state, settle: () => handleUiEvents(ui) && frame() };
  }

  test('call their handlers with their values', () => {
    const { ui, state, settle } = open();
    for (const id of ['tab-Sound', 'bots', 'music']) click(ui, id);
    click(ui, 'volume', 0.76);
    setText(ui, 'name', 'Ana');
    settle();
    expect(state).toMatchObject({
      tab: 'Sound',
      bots: 4,
      music: false,
      volume: expect.closeTo(0.5),
      name: 'Ana',
    });
    expect(getWidget(ui, 'tab-Sound').className).toContain('hillock-selected');
  });

  test("a press on a choice's left arrow steps back, and on its right one forward", () => {
    const { ui, state, settle } = open();
    const after = (share) => click(ui, 'bots', share) ?? settle() ?? state.bots;
    expect([0.58, 0.58, 0.95].map(after)).toEqual([0, 4, 0]);
  });

  test('on a small screen rows keep their height, and the sheet scrolls', () => {
    const { ui } = open();
    setFocus(ui, 'quit');
    const { y, height } = getWidget(ui, 'quit').rect;
    expect([height, y + height <= 300]).toEqual([44, true]);
  });

  test('a dialog starts on its first answer, which back gives too', () => {
    const { ui, state, settle } = open();
    setFocus(ui, 'quit');
    const steer = (steering) => steerUi(ui, steering) ?? settle() ?? getFocus(ui);
    expect([{ confirm: true }, { back: true }].map(steer)).toEqual(['sure-No', 'quit']);
    expect(state.quit).toBe(false);
    for (const steering of [{ confirm: true }, { direction: 'right' }, { confirm: true }])
      steer(steering);
    expect(state.quit).toBe(true);
  });
});

test('no event is lost when 64 players all act in one frame, unless maxEvents says so', () => {
  const counts = [{}, { maxEvents: 10 }].map((options) => {
    const ui = createUi(options);
    setWidgets(ui, column({ id: 'a', autofocus: true }, { id: 'b', role: 'toggle' }));
    for (let player = 0; player < 64; player++) {
      steerUi(ui, { direction: 'down', confirm: true, back: true }, player);
    }
    return drainEvents(ui).length;
  });
  expect(counts).toEqual([64 * 5, 10]);
});

describe('a sheet holds only those who can use it', () => {
  const sheet = (more) => show(() => menuSheet('shop', [{ id: 'buy' }], more)).ui;

  test('a hidden one holds nobody', () => {
    expect(sheet({ hidden: true }).widgets).toEqual([]);
  });

  test('one for a player lets the rest go on', () => {
    const ui = sheet({ players: [1] });
    expect([getModal(ui, 0), getModal(ui, 1)]).toEqual([null, 'shop']);
  });
});

test('a button that lacks its id is refused, and not shown as a label that does nothing', () => {
  expect(() => show(() => ({ label: 'Play', onActivate() {} }))).toThrow(/root\.id/);
});
