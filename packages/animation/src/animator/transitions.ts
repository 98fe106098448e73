// Which transition is taken next, and when.
import type { Transition } from './machine';
import type { Playback } from './playback';

/**
 * The transition that is due soonest within `flicks`, or the first listed of those that tie. Past
 * the start of a step only one with a time to wait for can be due, so that no cycle can spin.
 */
export function findTransition(
  playback: Playback,
  anyStateExits: readonly Transition[],
  flicks: number,
  isStepStart: boolean,
): Transition | null {
  const { state, head, age } = playback;
  const { exits } = state;
  let found: Transition | null = null;
  let soonest = flicks + 1;
  head.isLastPass = false;
  // The two lists are merged into the order in which they were written.
  for (let own = 0, any = 0; own < exits.length || any < anyStateExits.length; ) {
    const isOwn =
      any === anyStateExits.length ||
      (own < exits.length && exits[own].order < anyStateExits[any].order);
    const exit = isOwn ? exits[own++] : anyStateExits[any++];
    if (!conditionsHold(exit, isStepStart)) continue;
    if (!isOwn && exit.to === state && !exit.trigger) {
      // It has won already, so nothing listed after it may take the state away.
      if (exit.after === 0 && !exit.finished) break;
      continue;
    }
    const wait = flicksUntil(exit, playback);
    if (exit.finished && wait > 0 && flicksToFinish(playback) >= exit.after - age)
      head.isLastPass = true;
    if (wait < soonest && (isStepStart || wait > 0)) {
      soonest = wait;
      found = exit;
    }
  }
  return found;
}

/** How long a transition whose conditions hold has still to wait. */
export function flicksUntil({ after, finished }: Transition, playback: Playback): number {
  return Math.max(0, after - playback.age, finished ? flicksToFinish(playback) : 0);
}

function flicksToFinish({ head, played }: Playback): number {
  if (head.finished) return 0;
  const toEnd = head.speed < 0 ? head.position : head.length - head.position;
  const pass = head.wrap === 'repeat' ? head.length : 2 * head.length;
  const distance = head.wrap === 'clamp' ? toEnd : pass - played;
  return distance > 0 ? Math.ceil(distance / Math.abs(head.speed)) : 0;
}

function conditionsHold({ conditions, trigger }: Transition, isStepStart: boolean): boolean {
  if (trigger && !(isStepStart && trigger.value === 1)) return false;
  for (let i = 0; i < conditions.length; i++) {
    const { signal, above, below, atLeast, atMost } = conditions[i];
    const { value } = signal;
    if (!(value > above && value < below && value >= atLeast && value <= atMost)) return false;
  }
  return true;
}
