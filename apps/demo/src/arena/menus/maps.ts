import type { ArenaMapName, LevelUnits } from '@hillock/arena/maps';
import { menuButton, menuChoice, type Panel } from '@hillock/ui';
import { pickFiles } from '../../shell/dom';
import { bakeLevel, openLevel, ownLevel } from '../levels/own-level';
import { closeMenu, type Menu, openMenu, type Page } from '../page';
import { CHOICES, settings } from '../settings';
import { grid, note, sheet, text } from './parts';

const SCALES = {
  Millimetres: 0.001,
  Centimetres: 0.01,
  Inches: 0.0254,
  '× 0.1': 0.1,
  Feet: 0.3048,
  '× 0.5': 0.5,
  Metres: 1,
  '× 1.5': 1.5,
  '× 2': 2,
  '× 4': 4,
  '× 10': 10,
  '× 100': 100,
  '× 1000': 1000,
};
const AXES = { Y: 'y', Z: 'z' } as const;
const HINT = 'Or drop a .glb, .gltf or .obj file on the page. It stays in your browser.';

const localMapsMenu = mapsMenu();

/** Shows the chosen map, and opens the menu of them all. Online, there is no level of one's own. */
export function mapButton(
  page: Page,
  chosen: ArenaMapName | null,
  choose?: (map: ArenaMapName) => void,
): Panel {
  const name = Object.entries(CHOICES.map).find(([, map]) => map === chosen)?.[0];
  const open = (): void => openMenu(page, choose ? mapsMenu(choose) : localMapsMenu);
  const more = { className: `map ${chosen}`, valueText: 'Maps…' };
  return menuButton('map', name ?? 'Your own level', open, more);
}

/** Opens a level, with its progress on the screen. Calls `play` if it can be played. */
export async function bringLevel(page: Page, files: File[], play: () => void): Promise<void> {
  if (files.length === 0) return;
  if (page.menus.at(-1) !== localMapsMenu) openMenu(page, localMapsMenu);
  if (await openLevel(files, page.lobby.mode)) play();
}

function mapsMenu(chooseOnline?: (map: ArenaMapName) => void): Menu {
  return (page) => {
    const cards = Object.entries(CHOICES.map).map(([label, map]) => {
      const choose = (): void => {
        ownLevel.isChosen = false;
        settings.set({ map });
        chooseOnline?.(map);
        closeMenu(page);
      };
      return menuButton(`map-${map}`, label, choose, {
        className: `map card ${map}`,
        height: undefined,
        autofocus: map === settings.values.map,
      });
    });
    return sheet(page, 'maps', 560, [
      text('Maps', 'title subheading', 28),
      grid(2, 110, cards),
      ...(chooseOnline ? [] : ownLevelRows(page)),
      menuButton('done', 'Done', () => closeMenu(page)),
    ]);
  };
}

function ownLevelRows(page: Page): Panel[] {
  const { source, status } = ownLevel;
  const pick = (): void =>
    pickFiles({ accept: '', multiple: true }, (files) => bringLevel(page, files, () => {}));
  const rows = [
    menuButton('own-level', 'Your own level…', pick),
    note('level-status', status || HINT),
  ];
  if (!source) return rows;
  const { scale, up } = source.units;
  const change = (units: Partial<LevelUnits>): void => {
    source.units = { ...source.units, ...units };
    void bakeLevel(source, page.lobby.mode);
  };
  return [
    ...rows,
    menuChoice<number>('scale', 'Its units', SCALES, scale, (scale) => change({ scale })),
    menuChoice<typeof up>('up', 'Which way is up', AXES, up, (up) => change({ up })),
  ];
}
