import type { Character } from '../character';
import { steerAndFall } from '../steering';

export function fly(character: Character): void {
  const { moves, tuning } = character;
  steerAndFall(character, moves.wallLock > 0 ? 0 : tuning.airControl);
}
