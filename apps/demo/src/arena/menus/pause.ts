import { leaveSeat } from '@hillock/input';
import { menuButton, menuRow, type Panel } from '@hillock/ui';
import { describeControls } from '../controls';
import { closeMenu, listSeatsInPlay, type Page, setSession } from '../page';
import { controlsButton } from './lobby';
import { displayOptions } from './options';
import { mainButton, note, sheet, text } from './parts';

export function pauseMenu(page: Page): Panel {
  const { seats, session } = page;
  const unplugged = seats.list.findIndex(({ taken, connected }) => taken && !connected);
  const hint =
    unplugged < 0
      ? describeControls(seats, page.ui.pointerPlayer)
      : `Player ${unplugged + 1}, reconnect your gamepad.`;
  const isAlone = listSeatsInPlay(page).length < 2;
  const quit = (seat: number): void => {
    if (isAlone) setSession(page, null);
    else {
      leaveSeat(seats, seat);
      closeMenu(page);
    }
  };
  return sheet(page, 'pause', 500, [
    text(session?.room ? 'The game goes on' : 'Paused', 'title heading', 46),
    note('pause-note', hint),
    mainButton('resume', 'Resume', () => closeMenu(page)),
    unplugged >= 0 &&
      !isAlone &&
      menuButton('replace', `Let a bot play for Player ${unplugged + 1}`, () => quit(unplugged)),
    ...displayOptions(),
    menuRow([controlsButton(page), menuButton('quit', isAlone ? 'Quit' : 'Drop out', quit)]),
  ]);
}
