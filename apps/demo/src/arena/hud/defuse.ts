import { getUseAction } from '@hillock/arena';
import { describeAction } from '@hillock/input';
import type { Match, RoundEnd } from '@hillock/rounds';
import type { Panel, PanelChild } from '@hillock/ui';
import { text } from '../menus/parts';
import { DANGER, GOLD, SEAT_COLORS, TEAM_NAMES } from '../palette';
import { raised } from '../world/markers';
import { banner, bar, clockText, type ModeHud, marker, titleCase, type Viewer } from './parts';
import { shopMenu } from './shop';

const REASONS: Record<RoundEnd, string> = {
  elimination: 'The other team is out',
  time: 'Time ran out',
  explosion: 'The bomb went off',
  defused: 'The bomb was defused',
};
/** Seconds, which reach from the end of a round into the shop. */
const PAYMENT_TIME = 8;
const USE_WORDS = { plant: 'plant the bomb', defuse: 'defuse', 'pick-up': 'pick up the bomb' };

export function defuseHud(viewer: Viewer, match: Match): ModeHud {
  const { page, arena, seat, player, person } = viewer;
  const { payment } = person;
  const halfTime = describeHalfTime(match, player);
  const own = match.players[player];
  const teamChip = (team: number): Panel => {
    const mates = arena.players.filter((other) => other.team === team);
    const dots = mates.map(({ alive }) => (alive ? '●' : '○')).join('');
    return text(dots, own.team === team ? 'chip team own' : 'chip team', 24, {
      id: `score-${seat}-${team}`,
      valueText: String(match.score[team]),
      width: 34 + mates.length * 9,
      vars: { color: SEAT_COLORS[team] },
    });
  };
  const clockClass = match.phase === 'planted' ? 'clock ticking' : 'clock';
  const clock = text(clockText(match.timeLeft), clockClass, 24, { id: `clock-${seat}`, width: 58 });
  const gear = [
    `$${own.money}`,
    titleCase(arena.players[player].weapon),
    own.armor > 0 && `Armor ${own.armor}`,
    own.hasKit && 'Kit',
  ];

  return {
    scores: [teamChip(0), clock, teamChip(1)],
    top: [text(describeTask(viewer, match), 'caption', 14, { id: `status-${seat}`, live: true })],
    bottom: [
      payment &&
        page.time - payment.time < PAYMENT_TIME &&
        !halfTime &&
        text(payment.words, 'caption urgent', 16, { id: `payment-${seat}`, live: true }),
      actionPrompt(viewer, match),
      text(gear.filter(Boolean).join(' · '), 'caption', 14, { id: `gear-${seat}` }),
    ],
    markers: person.shopping ? [] : placeMarkers(viewer, match),
    over: shopOrNews(viewer, match, halfTime),
  };
}

function shopOrNews(viewer: Viewer, match: Match, halfTime: string | false): Panel | false {
  if (viewer.person.shopping) return shopMenu(viewer, match, halfTime);
  if (halfTime)
    return banner(`half-time-${viewer.seat}`, 'Half time', halfTime, GOLD, { maxWidth: 300 });
  return match.phase === 'post-round' && roundResult(viewer, match);
}

function describeHalfTime(match: Match, player: number): string | false {
  const { phase, history, attackingTeam, players } = match;
  const last = history.at(-1);
  const hasSwapped =
    last !== undefined && (last.side === 'attack') !== (last.team === attackingTeam);
  return phase === 'buy' && hasSwapped && `You now ${players[player].side}. Money and gear reset.`;
}

function describeTask({ player }: Viewer, match: Match): string {
  const { phase, bomb, players, round, rules, overtime } = match;
  const attacks = players[player].side === 'attack';
  if (phase === 'buy' || phase === 'post-round')
    return `Round ${round} · you ${players[player].side} · ${overtime ? 'overtime' : `first to ${rules.roundsToWin}`}`;
  if (phase === 'planted')
    return attacks ? 'Guard the bomb, and get clear of the blast' : 'Defuse the bomb!';
  if (!attacks) return 'Defend sites A and B';
  if (bomb.state === 'dropped') return 'Pick up the bomb';
  return bomb.carrier === String(player)
    ? 'You have the bomb: plant it at A or B'
    : 'Cover the bomb carrier';
}

function actionPrompt({ arena, page, seat, player, person }: Viewer, match: Match): Panel | false {
  const { action, phase, players } = match;
  // The other team is not told: they have to look.
  if (action && players[Number(action.player)].team === players[player].team) {
    const words = action.type === 'plant' ? 'Planting' : 'Defusing';
    return bar(`action-${seat}`, words, action.progress, GOLD, {
      valueText: `${action.remaining.toFixed(1)} s`,
    });
  }
  const use = getUseAction(arena, player);
  const key = describeAction(page.seats, seat, 'use');
  const words = use
    ? `Hold ${key} to ${USE_WORDS[use]}`
    : phase === 'buy' && !person.shopping && `Press ${key} to shop`;
  return words !== false && text(words, 'caption urgent', 18, { id: `prompt-${seat}` });
}

function placeMarkers(viewer: Viewer, { bomb, players }: Match): PanelChild[] {
  const attacks = players[viewer.player].side === 'attack';
  if (bomb.state === 'planted' || (bomb.state === 'dropped' && attacks)) {
    return [marker(viewer, 'bomb', 'Bomb', raised(bomb.position, 1.2), GOLD)];
  }
  return viewer.arena.sites.map(({ center }, i) =>
    marker(viewer, `site-${i}`, 'AB'[i], raised(center, 2.5), DANGER),
  );
}

function roundResult({ seat }: Viewer, { history }: Match): Panel {
  const { team, reason } = history[history.length - 1];
  const headline = `${TEAM_NAMES[team]} wins the round`;
  return banner(`round-result-${seat}`, headline, REASONS[reason], SEAT_COLORS[team], {
    live: true,
    maxWidth: 300,
  });
}
