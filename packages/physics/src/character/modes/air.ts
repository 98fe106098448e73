import { steerAndFall } from '../steering';
import type { Turn } from '../turn';

export function fly(turn: Turn): void {
  const { moves, tuning } = turn;
  steerAndFall(turn, moves.wallLock > 0 ? 0 : tuning.airControl, tuning.internal.maxFallSpeed);
}
