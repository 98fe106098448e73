import { activePowerUp, type Hill } from '@hillock/koth-hill';
import type { Panel } from '@hillock/ui';
import { vec3 } from 'gl-matrix';
import { text } from '../menus/parts';
import { nameOfTeam } from '../page';
import { GOLD, hasTeams, PAPER, SEAT_COLORS } from '../palette';
import { MOVE_WARNING } from '../world/hill-props';
import { raised } from '../world/markers';
import { bar, clockText, type ModeHud, marker, titleCase, type Viewer } from './parts';

export function hillHud(viewer: Viewer, hill: Hill): ModeHud {
  const { arena, seat, player } = viewer;
  const ownTeam = arena.players[player].team;
  const chips = hill.scores.map((score, team) =>
    text(hasTeams(arena) ? '' : String(team + 1), team === ownTeam ? 'chip own' : 'chip', 24, {
      id: `score-${seat}-${team}`,
      valueText: String(score),
      maxWidth: 46,
      vars: { color: SEAT_COLORS[team] },
    }),
  );
  const leader = hill.progress[ownTeam] > 0 ? ownTeam : (hill.holder ?? ownTeam);
  const isNear = vec3.distance(arena.players[player].body.position, hill.center) < 12;
  const isSoon = hill.timeToMove < MOVE_WARNING;
  const status = describeHolder(viewer, hill);
  const clockClass = isSoon ? 'caption urgent' : 'caption';
  return {
    scores: chips,
    top: [
      bar(`status-${seat}`, status, hill.progress[leader], SEAT_COLORS[leader], { live: true }),
      text(describeClocks(hill), clockClass, 14, { id: `clocks-${seat}` }),
    ],
    bottom: [powerUpBar(viewer)],
    markers: [
      isSoon && marker(viewer, 'next-hill', 'Next', raised(hill.nextCenter, 0.8), PAPER),
      marker(viewer, 'hill-arrow', 'Hill', raised(hill.center, 0.8), GOLD, isNear),
    ],
  };
}

function describeHolder({ arena, session, player }: Viewer, { contested, holder }: Hill): string {
  if (contested) return 'Contested!';
  if (holder === null) return 'Take the hill';
  return holder === arena.players[player].team
    ? 'You hold the hill'
    : `${nameOfTeam(session, holder)} holds the hill`;
}

function describeClocks({ rules, timeToMove, timeLeft, overtime }: Hill): string {
  return [
    `First to ${rules.winningScore}`,
    timeToMove < Infinity && `hill moves in ${Math.ceil(timeToMove)}`,
    overtime ? 'overtime' : timeLeft < Infinity && `${clockText(timeLeft)} left`,
  ]
    .filter(Boolean)
    .join(' · ');
}

function powerUpBar({ arena: { powerUps }, player, seat }: Viewer): Panel | null {
  const effect = powerUps && activePowerUp(powerUps, player);
  if (!powerUps || !effect) return null;
  const { duration, color } = powerUps.kinds[effect.kind];
  const css = `color(srgb ${Array.from(color).join(' ')})`;
  return bar(`power-up-${seat}`, titleCase(effect.kind), effect.remaining / duration, css, {
    valueText: `${Math.ceil(effect.remaining)} s`,
  });
}
