import { describeControls } from '../controls';
import { closeMenu, type Page, setSession } from '../page';
import { controlsButton } from './lobby';
import { displayOptions } from './options';
import { button, mainButton, type Part, row, sheet, text } from './widgets';

export function pauseMenu(page: Page): Part {
  const { seats, session } = page;
  const unplugged = seats.list.findIndex(({ taken, connected }) => taken && !connected);
  const note =
    unplugged < 0
      ? describeControls(seats, page.ui.pointerPlayer)
      : `Player ${unplugged + 1}, reconnect your gamepad.`;
  return sheet(page, 'pause', 420, [
    text(session?.room ? 'The game goes on' : 'Paused', 'title heading', 46),
    text(note, 'note', 38, { id: 'pause-note', live: true }),
    mainButton('resume', 'Resume', () => closeMenu(page)),
    ...displayOptions(),
    row(
      34,
      controlsButton(page),
      button('quit', 'Quit', () => setSession(page, null)),
    ),
  ]);
}
