import {
  activateFocus,
  createUi,
  drainEvents,
  focusNext,
  focusPrevious,
  getFocus,
  getFocusingPlayers,
  getModal,
  getWidget,
  hitTest,
  moveFocus,
  pointerDown,
  setFocus,
  setWidgets,
  steerUi,
} from '@hillock/ui';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { activated, column, rect, uiOf } from './screens';

describe('focus in list order', () => {
  const widgets = column(
    'a',
    { id: 'off', disabled: true },
    { id: 'text', role: 'label' },
    'b',
    'c',
  );
  const walk = (ui, move) => Array.from({ length: 4 }, () => move(ui) ?? getFocus(ui));

  test('it goes round, past what cannot be used', () => {
    expect(walk(uiOf(widgets), focusNext)).toEqual(['a', 'b', 'c', 'a']);
    expect(walk(uiOf(widgets), focusPrevious)).toEqual(['c', 'b', 'a', 'c']);
  });

  test('with nothing to focus, nothing happens', () => {
    const ui = createUi();
    for (const call of [focusNext, focusPrevious, activateFocus]) call(ui);
    moveFocus(ui, 'up');
    expect(drainEvents(ui)).toEqual([]);
  });

  test('it follows the id, and is cleared for good with its widget', () => {
    const ui = uiOf(column('a', 'b', 'c'));
    for (const [player, id] of ['a', 'b', 'c'].entries()) setFocus(ui, id, player);
    setWidgets(ui, column({ id: 'b', disabled: true }, 'a'));
    setWidgets(ui, column('c', 'b', 'a'));
    expect([0, 1, 2].map((player) => getFocus(ui, player))).toEqual(['a', null, null]);
  });

  test('a refusal says why, and changes nothing', () => {
    const ui = uiOf([...widgets, ...column({ id: 'theirs', players: [1] })]);
    expect(setFocus(ui, 'b')).toEqual({ ok: true });
    const reasons = ['nope', 'off', 'text', 'theirs'].map((id) => setFocus(ui, id).reason);
    expect(reasons).toEqual(['unknown-widget', 'disabled', 'not-focusable', 'not-allowed']);
    expect(getFocus(ui)).toBe('b');
    setFocus(ui, null);
    expect(getFocus(ui)).toBe(null);
    expect(() => focusNext(ui, -1)).toThrow(/focusNext: player.*-1/);
  });
});

describe('focus by direction', () => {
  function move(rects, from, direction, options) {
    const widgets = Object.entries(rects).map(([id, box]) => ({ id, rect: rect(...box) }));
    const ui = uiOf(widgets, options);
    setFocus(ui, from);
    moveFocus(ui, direction);
    return getFocus(ui);
  }
  const keypad = Object.fromEntries(
    Array.from({ length: 9 }, (_, i) => [
      i + 1,
      [(i % 3) * 0.1, Math.floor(i / 3) * 0.1, 0.1, 0.1],
    ]),
  );

  test.each([
    ['5', 'up', '2', '2'],
    ['5', 'down', '8', '8'],
    ['5', 'left', '4', '4'],
    ['5', 'right', '6', '6'],
    ['6', 'right', '6', '4'],
    ['2', 'up', '2', '8'],
    [null, 'up', '1', '1'],
  ])('on a keypad, from %s %s is %s, or with wrapping %s', (from, direction, plain, wrapped) => {
    expect(move(keypad, from, direction)).toBe(plain);
    expect(move(keypad, from, direction, { wrap: true })).toBe(wrapped);
  });

  test('one in line beats a nearer one, and failing that the nearest wins', () => {
    const rects = { from: [0, 0, 10, 10], far: [90, 40, 10, 10], near: [12, 12, 10, 10] };
    expect(move({ ...rects, inLine: [200, 5, 10, 10] }, 'from', 'right')).toBe('inLine');
    expect(move(rects, 'from', 'right')).toBe('near');
  });

  test('a wide button has nothing to its right, and the middle one beneath it', () => {
    const rects = {
      wide: [0, 0, 90, 10],
      a: [0, 10, 30, 10],
      b: [30, 10, 30, 10],
      c: [60, 10, 30, 10],
    };
    expect(move(rects, 'wide', 'right')).toBe('wide');
    expect(move(rects, 'wide', 'down')).toBe('b');
  });
});

describe('several players', () => {
  test('each steers a focus of their own, from the autofocus widget', () => {
    const ui = uiOf(column({ id: 'start', autofocus: true }, { id: 'host', players: [0] }, 'quit'));
    steerUi(ui, { direction: 'down' }, 0);
    steerUi(ui, { direction: 'down' }, 1);
    steerUi(ui, { direction: null, confirm: true }, 2);
    steerUi(ui, { back: true }, 5);
    expect([getFocus(ui, 0), getFocus(ui, 1)]).toEqual(['host', 'quit']);
    expect(getFocusingPlayers(ui, 'start')).toEqual([2, 5]);
    expect(drainEvents(ui).filter(({ type }) => type !== 'focus-changed')).toEqual([
      { type: 'activated', id: 'start', player: 2, pointer: null },
      { type: 'back', player: 5, modal: null },
    ]);
  });

  test('with no autofocus, confirming activates nothing unseen', () => {
    const ui = uiOf(column('quit'));
    steerUi(ui, { confirm: true });
    expect(activated(ui)).toEqual([]);
  });
});

describe('modals', () => {
  const base = ['a', 'b'];
  const options = [{ id: 'options', modal: true }, 'sound', 'reset'];
  const sure = [{ id: 'sure', modal: true }, 'yes', { id: 'no', autofocus: true }];

  test('one traps focus and pointer', () => {
    const ui = uiOf(column(...base, ...options));
    focusPrevious(ui);
    focusNext(ui);
    moveFocus(ui, 'up');
    expect([getFocus(ui), getModal(ui)]).toEqual(['sound', 'options']);
    expect(setFocus(ui, 'a').reason).toBe('behind-modal');
    expect([hitTest(ui, 5, 5), pointerDown(ui, 900, 900)]).toEqual([null, true]);
  });

  test('nested ones give every player their focus back', () => {
    const ui = uiOf(column(...base));
    const show = (...widgets) =>
      setWidgets(ui, column(...widgets)) ?? [getFocus(ui), getFocus(ui, 1)];
    setFocus(ui, 'b');
    setFocus(ui, 'a', 1);
    expect(show(...base, ...options)).toEqual(['sound', 'sound']);
    focusNext(ui, 1);
    expect(show(...base, ...options, ...sure)).toEqual(['no', 'no']);
    expect(show(...base, ...options)).toEqual(['sound', 'reset']);
    expect(show(...base, ...sure)).toEqual(['no', 'no']);
    expect(show('b')).toEqual(['b', null]);
    expect(show(...base, ...options)).toEqual(['sound', null]);
  });

  test('one for a single player leaves the others free', () => {
    const ui = uiOf(column(...base));
    for (const player of [0, 1]) setFocus(ui, 'b', player);
    const shop = [
      { id: 'shop', modal: true, players: [1] },
      { id: 'buy', players: [1] },
    ];
    setWidgets(ui, column(...base, ...shop));
    expect([getFocus(ui), getFocus(ui, 1)]).toEqual(['b', 'buy']);
    expect([getModal(ui), getModal(ui, 1), hitTest(ui, 5, 5)]).toEqual([null, 'shop', 'a']);
  });
});

test("a widget may have a host's action, faction or panel", () => {
  const ui = uiOf(column({ id: 'jump', action: 'jump', faction: 'red', panel: 'keys' }));
  expect(hitTest(ui, 5, 5)).toBe('jump');
});

test('ids are found through any reordering, and a list with one twice changes nothing', () => {
  const letters = [...'abcde'];
  const lists = fc.array(fc.array(fc.constantFrom(...letters), { maxLength: 5 }));
  const property = fc.property(lists, (all) => {
    const ui = createUi();
    let shown = [];
    for (const ids of all) {
      const set = () => setWidgets(ui, column(...ids));
      if (new Set(ids).size < ids.length) expect(set).toThrow(RangeError);
      else {
        set();
        shown = ids;
      }
      const rows = letters.map((id) => (getWidget(ui, id)?.rect.y ?? -20) / 20);
      expect(rows).toEqual(letters.map((id) => shown.indexOf(id)));
    }
  });
  fc.assert(property, { seed: 1 });
});
