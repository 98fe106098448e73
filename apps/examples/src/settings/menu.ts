// One player's settings. Each player has a sheet of their own, so two can use the screen at once.
import { describeRebinding, listBindings, resetBindings, setSeatSettings } from '@hillock/input';
import {
  menuButton,
  menuDialog,
  menuField,
  menuRow,
  menuSheet,
  menuSlider,
  menuTabs,
  menuToggle,
  onScreenKeyboard,
  type Panel,
  type Ui,
} from '@hillock/ui';
import { LABELS, seats } from './controls';
import { type Player, players } from './game';

const TABS = ['Player', 'Controls'] as const;

const menus = players.map(() => ({ tab: 'Player' as (typeof TABS)[number], isAsking: false }));

export function playerMenu(ui: Ui, seat: number, close: () => void): Panel {
  const menu = menus[seat];
  const { name, color } = players[seat];
  const ask = (isAsking: boolean) => () => Object.assign(menu, { isAsking });
  const reset = (): void => {
    resetBindings(seats, seat);
    menu.isAsking = false;
  };
  const sheet = menuSheet(
    `menu-${seat}`,
    [
      { label: name || `Player ${seat + 1}`, className: 'title', height: 30, vars: { color } },
      menuTabs(`tab-${seat}`, TABS, menu.tab, (tab) => Object.assign(menu, { tab })),
      menu.tab === 'Player' ? playerTab(seat) : controlsTab(seat),
      {
        id: `note-${seat}`,
        role: 'label',
        label: describeRebinding(seats, seat, LABELS) || hint(),
        className: 'note',
        height: 'fit',
        live: true,
      },
      menuRow([
        menuButton(`reset-${seat}`, 'Reset controls', ask(true)),
        menuButton(`done-${seat}`, 'Play', close),
      ]),
    ],
    { label: `Settings of player ${seat + 1}`, height: undefined, maxHeight: 480, onBack: close },
  );
  const answers = { Keep: ask(false), Reset: reset };
  return {
    players: [seat],
    children: [
      sheet,
      menu.isAsking && menuDialog(`sure-${seat}`, 'Go back to the default controls?', answers),
      // The first player at the keyboard, and a finger, type into the field itself.
      seats.list[seat].device !== 'keyboard' && onScreenKeyboard(ui, seat, { margin: 6 }),
    ],
  };
}

function playerTab(seat: number): Panel {
  const player = players[seat];
  const change = (changes: Partial<Player>): Player => Object.assign(player, changes);
  const { rumble } = seats.settings.seats[seat];
  return list(`options-${seat}`, {
    layout: 'column',
    children: [
      menuField(`name-${seat}`, 'Name', player.name, (name) => change({ name }), {
        maxLength: 12,
        placeholder: `Player ${seat + 1}`,
      }),
      menuToggle(`shows-name-${seat}`, 'Show my name', player.showsName, (showsName) =>
        change({ showsName }),
      ),
      menuSlider(`speed-${seat}`, 'Speed', player.speed, (speed) => change({ speed }), {
        min: 100,
        max: 500,
        step: 50,
      }),
      menuSlider(
        `rumble-${seat}`,
        'Rumble',
        rumble,
        (to) => setSeatSettings(seats, seat, { rumble: to }),
        {
          step: 0.1,
          valueText: `${Math.round(rumble * 100)}%`,
        },
      ),
    ],
  });
}

function controlsTab(seat: number): Panel {
  const bindings = listBindings(seats, seat, LABELS);
  const row = (index: number): Panel => ({ ...bindings[index], className: 'hillock-control' });
  return list(`bindings-${seat}`, { rows: { count: bindings.length, height: 44, row } });
}

/** It reaches into the sheet's padding, which leaves room for its bar and for the focus's outline. */
function list(id: string, contents: Panel): Panel {
  return { id, scroll: 'auto', gap: 6, margin: [0, -14], padding: [3, 14], ...contents };
}

function hint(): string {
  const isFull = seats.list.every(({ taken }) => taken);
  return isFull ? 'Esc or Start opens this menu.' : 'A friend joins with a gamepad or Right Shift.';
}
