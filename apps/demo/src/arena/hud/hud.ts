import { traceAim } from '@hillock/arena';
import { isHeld } from '@hillock/input';
import { projectToScreen } from '@hillock/scene';
import type { Panel } from '@hillock/ui';
import { MathUtils } from 'three';
import { describeControls } from '../controls';
import { hasPauseButton, text } from '../menus/parts';
import { listSeatsInPlay, nameOf, type Page, type Session } from '../page';
import { colorOf, DANGER, GOLD } from '../palette';
import { defuseHud } from './defuse';
import { hillHud } from './hill';
import { banner, bar, type ModeHud, spot, type Viewer, viewSheet } from './parts';
import { scoreRows } from './scoreboard';

/** Seconds for which a new game shows the controls, and a kill stays in the feed. */
const HINT_TIME = 12;
const FEED_TIME = 5;
/** Pixels that the pause button takes in the top corner. */
const PAUSE_ROOM = 46;

/** All that one person sees over their view. */
export function viewHud(page: Page, session: Session, seat: number): Panel {
  const { state: arena } = session;
  const person = page.people[seat];
  const { view } = person;
  const { rect } = view;
  const player = session.locals[seat];
  const fit = Math.min(rect.width / 380, rect.height / 380);
  const scale = MathUtils.clamp(fit, Math.min(0.85, rect.width / 290, rect.height / 240), 1.45);
  const viewer: Viewer = { page, session, arena, seat, player, person, view, scale };
  const { hill, match } = arena;
  const mode = (hill ? hillHud(viewer, hill) : match && defuseHud(viewer, match)) as ModeHud;

  const { health, maxHealth, alive } = arena.players[player];
  const showsHint =
    page.time - page.startedAt < HINT_TIME + (match?.rules.buyTime ?? 0) && !person.shopping;
  // A narrow view has no room between the touch controls, and above them is the player's figure.
  const isUnderThumbs = page.seats.list[seat].device === 'touch' && rect.width < 600;
  const own = [
    ...mode.bottom,
    bar(`health-${seat}`, nameOf(session, player), health / maxHealth, colorOf(arena, player), {
      valueText: `♥ ${Math.ceil(health)}`,
    }),
  ];
  const hint =
    showsHint &&
    text(describeControls(page.seats, seat), 'caption wraps', 28, { id: `hint-${seat}` });
  const column = { layout: 'column', height: 'fit', align: 'center', gap: 3 } as const;
  const side = hasPauseButton(page) ? PAUSE_ROOM / scale : 0;
  const scores: Panel = { layout: 'row', height: 24, gap: 3, justify: 'center' };
  const top = [
    { ...scores, children: mode.scores },
    ...mode.top,
    ...(isUnderThumbs ? [...own, hint] : []),
  ];
  const frame: Panel = {
    safeArea: true,
    padding: 8,
    children: [
      { ...column, anchor: 'top', padding: [0, side, 0, side], children: top },
      killFeed(viewer, isUnderThumbs),
      !isUnderThumbs && { ...column, anchor: 'bottom', children: [hint, ...own] },
      arena.countdown > 0 &&
        banner(`countdown-${seat}`, String(Math.ceil(arena.countdown)), 'Get ready', GOLD, {
          live: true,
          maxWidth: 110,
          offset: [75, 35],
        }),
      isHeld(page.seats, 'scores', seat)
        ? viewSheet(`scoreboard-${seat}`, 2, scoreRows(session, arena, `board-${seat}`))
        : mode.over || (!alive && deathNotice(viewer)),
    ],
  };
  const isSplit = listSeatsInPlay(page).length > 1;
  return {
    id: `view-${seat}`,
    role: 'panel',
    className: classes({ view: true, split: isSplit, hurt: view.hurt > 0 }),
    vars: { hurt: view.hurt.toFixed(1) },
    rect,
    scaling: { size: [rect.width, rect.height], min: scale, max: scale },
    children: [...mode.markers, alive && !person.shopping && crosshair(viewer), frame],
  };
}

/** It sits where a shot would land, which from behind the shoulder is not the middle of the view. */
function crosshair({ arena, player, view, seat, scale }: Viewer): Panel | false {
  const aim = traceAim(arena, player);
  const { x, y, visible } = projectToScreen(view.camera, aim.point, view.rect);
  const isRival =
    aim.player !== null && arena.players[aim.player].team !== arena.players[player].team;
  const isOnTarget = isRival || aim.enemy !== null;
  const className = classes({ crosshair: true, 'on-target': isOnTarget, hit: view.hitMark > 0 });
  return (
    visible && { id: `crosshair-${seat}`, role: 'panel', className, ...spot(x, y, 16 * scale) }
  );
}

function classes(flags: Record<string, boolean>): string {
  return Object.keys(flags)
    .filter((name) => flags[name])
    .join(' ');
}

function killFeed({ page, session, arena, view, scale }: Viewer, isUnderThumbs: boolean): Panel {
  const lines = page.feed
    .filter(({ time }) => page.time - time < FEED_TIME)
    .map(({ killer, victim }) => {
      const name = nameOf(session, victim);
      const words = killer === null ? `${name} is out` : `${nameOf(session, killer)} ▸ ${name}`;
      return text(words, 'feed', 16, { vars: { color: colorOf(arena, killer) } });
    });
  // In a narrow view the scores fill the top, so the feed goes under them.
  const top = isUnderThumbs ? 170 : view.rect.width / scale < 640 ? 68 : 0;
  return {
    anchor: 'top-left',
    offset: [0, top],
    width: 130,
    height: 'fit',
    layout: 'column',
    gap: 2,
    children: lines,
  };
}

function deathNotice({ arena, session, player, view, seat }: Viewer): Panel {
  const { respawnIn } = arena.players[player];
  const watched = view.following ?? player;
  let detail = watched === player ? 'Back next round' : `Watching ${nameOf(session, watched)}`;
  if (arena.hill) detail = `Back in ${Math.ceil(respawnIn)}`;
  return banner(`dead-${seat}`, 'Knocked out', detail, DANGER, { maxWidth: 200 });
}
