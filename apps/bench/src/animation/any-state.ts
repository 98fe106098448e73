// An animator with a transition from any state to each of its states: made, then stepped 100 times.
import { createAnimator, setParameter, stepAnimator } from '@hillock/animation';
import { race } from '../measure';
import { duration, report } from '../report';

export function measureAnyState(): void {
  const { small, large } = race({ small: prepare(200), large: prepare(2000) });
  const detail = `${duration(large)} vs ${duration(small)}`;
  report('2,000 any-state transitions, vs 200: cost', large / small, '×', { atMost: 15, detail });
}

function prepare(count: number): () => void {
  const names = Array.from({ length: count }, (_, i) => `state${i}`);
  const states = Object.fromEntries(names.map((name) => [name, {}]));
  const transitions = names.map((to, i) => ({ to, when: { wanted: i } }));
  return () => {
    const animator = createAnimator({ parameters: { wanted: 0 }, states, transitions });
    for (let step = 0; step < 100; step++) {
      setParameter(animator, 'wanted', count - 1 - step);
      stepAnimator(animator, 1 / 60);
    }
  };
}
