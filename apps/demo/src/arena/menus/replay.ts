// Watching, scrubbing, saving and opening a whole game's replay.
import { ARENA_TICK_RATE, createArenaGame } from '@hillock/arena';
import { saveReplay } from '@hillock/core/rollback';
import { playReplay } from '@hillock/online';
import { menuButton, menuChoice, menuRow, menuSlider, type Panel } from '@hillock/ui';
import { pickFiles, saveFile } from '../../shell/dom';
import { clockText } from '../hud/parts';
import { closeMenu, type Menu, nameOf, type Page, type Session, type Showing } from '../page';
import { mainButton, note, sheet, text } from './parts';

/** Far above half an hour on the largest level. */
const MAX_FILE_MEGABYTES = 256;

export function watchGame(page: Page, session: Session): void {
  session.replay.note = session.state.players.map((_, i) => nameOf(session, i)).join('\n');
  watch(page, saveReplay(session.replay));
}

export function replaysMenu(): Menu {
  let problem = '';
  async function open(page: Page, file: File): Promise<void> {
    try {
      if (file.size > MAX_FILE_MEGABYTES * 1e6)
        throw new Error(`It is over ${MAX_FILE_MEGABYTES} MB.`);
      watch(page, new Uint8Array(await file.arrayBuffer()));
    } catch (error) {
      problem = `${file.name} is no replay that this page can show. ${(error as Error).message}`;
    }
  }
  return (page) => {
    const { lastSession: last } = page;
    return sheet(page, 'replays-menu', 420, [
      text('Replays', 'title subheading', 28),
      last && mainButton('watch', 'Watch the last game', () => watchGame(page, last)),
      menuButton('open-replay', 'Open a file…', () =>
        pickFiles({ accept: '.replay' }, ([file]) => open(page, file)),
      ),
      problem !== '' && note('problem', problem),
      menuButton('done', 'Done', () => closeMenu(page), { autofocus: !last }),
    ]);
  };
}

export function replayBar(page: Page, showing: Showing): Panel {
  const { session, bytes } = showing;
  const { tick, endTick, replay, state } = session;
  const names = replay.note.split('\n');
  const players = Object.fromEntries(
    state.players.map((_, i) => [`${i + 1}. ${names[i] ?? ''}`.slice(0, 20), i]),
  );
  const isOver = tick >= endTick;
  const toggle = (): void => {
    showing.paused = !isOver && !showing.paused;
    if (isOver) session.ready();
  };
  const follow = (player: number): void => {
    showing.player = player;
  };
  const close = (): void => {
    page.showing = null;
  };
  const scores = (state.hill?.scores ?? state.match?.score ?? []).join(' – ');
  const rows = [
    replay.disagreesAt !== null &&
      text('Another release made this, and it can be shown only this far.', 'note', 'fit'),
    menuSlider('scrub', scores, tick, session.seek, {
      min: replay.firstTick,
      max: Math.max(endTick, replay.firstTick + 1),
      step: ARENA_TICK_RATE,
      valueText: clockText(tick / ARENA_TICK_RATE),
    }),
    menuChoice<number>('follow', 'Follow', players, showing.player, follow),
    menuRow([
      mainButton('play', showing.paused || isOver ? 'Play' : 'Pause', toggle),
      menuButton('save', 'Save', () => saveFile('hillock.replay', bytes)),
      menuButton('close', 'Close', close),
    ]),
  ];
  return sheet(page, 'replay', 560, rows, { anchor: 'bottom', margin: 10 });
}

function watch(page: Page, bytes: Uint8Array<ArrayBuffer>): void {
  page.showing = { session: playReplay(createArenaGame(), bytes), bytes, player: 0, paused: false };
  closeMenu(page);
}
