import { menuButton, menuRow, type Panel } from '@hillock/ui';
import { describeControls } from '../controls';
import { closeMenu, type Page, setSession } from '../page';
import { controlsButton } from './lobby';
import { displayOptions } from './options';
import { mainButton, sheet, text } from './parts';

export function pauseMenu(page: Page): Panel {
  const { seats, session } = page;
  const unplugged = seats.list.findIndex(({ taken, connected }) => taken && !connected);
  const note =
    unplugged < 0
      ? describeControls(seats, page.ui.pointerPlayer)
      : `Player ${unplugged + 1}, reconnect your gamepad.`;
  return sheet(page, 'pause', 500, [
    text(session?.room ? 'The game goes on' : 'Paused', 'title heading', 46),
    text(note, 'note', 'fit', { id: 'pause-note', live: true }),
    mainButton('resume', 'Resume', () => closeMenu(page)),
    ...displayOptions(),
    menuRow([controlsButton(page), menuButton('quit', 'Quit', () => setSession(page, null))]),
  ]);
}
