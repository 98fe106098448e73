// What the people at this screen hear and feel when something happens.
import type { ArenaEvent, Vec3 } from '@hillock/arena';
import { rumble } from '@hillock/input';
import { shakeCamera } from '@hillock/scene';
import { vec3 } from 'gl-matrix';
import { playSound, type Tone } from '../shell/sound';
import { listSeatsInPlay, type Page, type Session } from './page';
import { SOUNDS } from './sounds';
import { bombBeats } from './world/defuse-props';

const FEED_LINES = 4;
/** Metres within which a sound is at full volume. */
const EARSHOT = 5;
const PAID_FOR = {
  kill: 'for a knockout',
  plant: 'for planting',
  defuse: 'for defusing',
  win: 'for winning the round',
  loss: 'to help after a lost round',
};

export function giveFeedback(page: Page, session: Session, event: ArenaEvent): void {
  const { state: arena, locals } = session;
  const [tones, place] = soundOf(session, event) ?? [];
  const distances = locals.map((player) =>
    place ? vec3.distance(arena.players[player].body.position, place) : 0,
  );
  if (tones) playSound(tones, Math.min(1, EARSHOT / Math.min(...distances)));

  for (const seat of listSeatsInPlay(page)) {
    const [player, person] = [locals[seat], page.people[seat]];
    const { view } = person;
    if (event.type === 'paid' && event.player === player && event.reason !== 'new-half') {
      person.payment = { words: `+$${event.amount} ${PAID_FOR[event.reason]}`, time: page.time };
    }
    if (event.type === 'hit' && event.attacker === player) view.hitMark = 1;
    const strength = joltOf(event, player);
    if (strength === 0) continue;
    view.hurt = 1;
    shakeCamera(view.camera, strength);
    rumble(page.seats, seat, { strong: strength, duration: strength * 0.3 });
  }

  if (event.type === 'started') Object.assign(page, { feed: [], startedAt: page.time });
  if (event.type === 'died' && event.player !== null) {
    const line = { killer: event.killer, victim: event.player, time: page.time };
    page.feed = [...page.feed, line].slice(-FEED_LINES);
  }
}

/** Beeps if the bomb's lamp has blinked in the last `elapsed` seconds. */
export function tickBomb({ state: { match } }: Session, elapsed: number): void {
  if (match?.phase !== 'planted') return;
  const { remaining } = match.bomb;
  const beats = (seconds: number): number => Math.floor(bombBeats(seconds));
  if (beats(remaining) !== beats(remaining + elapsed)) playSound(SOUNDS.beep);
}

/** A sound with no place is heard everywhere. */
function soundOf({ state: arena, locals }: Session, event: ArenaEvent): [Tone[], Vec3?] | null {
  switch (event.type) {
    case 'fired':
      return [SOUNDS.shot, event.position];
    case 'jumped':
      return [SOUNDS.jump, event.position];
    case 'landed':
      return [SOUNDS.land, event.position];
    case 'hit':
      return [event.absorbed ? SOUNDS.shield : SOUNDS.hit, event.point];
    case 'died':
    case 'enemy-died':
      return [SOUNDS.death, event.position];
    case 'scored': {
      const isOurs = locals.some((player) => arena.players[player].team === event.team);
      return [isOurs ? SOUNDS.point : SOUNDS.rivalPoint];
    }
    case 'collected':
    case 'bought':
      return locals.includes(Number(event.player)) ? [SOUNDS.powerUp] : null;
    case 'moved':
    case 'planted':
    case 'overtime':
      return [SOUNDS.alert];
    case 'countdown':
      return [event.secondsLeft > 0 ? SOUNDS.rivalPoint : SOUNDS.start];
    case 'exploded':
      return [SOUNDS.explosion];
    case 'started':
    case 'round-live':
    case 'round-won':
      return [SOUNDS.start];
    default:
      return null;
  }
}

/** How hard an event shakes one player, from 0 to 1. */
function joltOf(event: ArenaEvent, player: number): number {
  if (event.type === 'hit') return event.player === player && !event.absorbed ? 0.55 : 0;
  return event.type === 'exploded' || (event.type === 'died' && event.player === player) ? 1 : 0;
}
