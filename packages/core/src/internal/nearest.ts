// Which word a mistyped one was meant to be.
import { show, showList } from './show';

/** Other engines' words, in lower case, and our key for each: `{ gravity: 'acceleration' }`. */
export type OtherNames = Readonly<Record<string, string>>;

/** Fields that games have of their own, one letter from a key of ours such as `modal` or `shape`. */
const GAME_WORDS = ['lives', 'model', 'place', 'shake', 'sold', 'spine', 'stage', 'stats', 'timer'];

/** The choice that `word` can only be a mistake for. It is stricter than `findNearest`. */
export function findSlip(
  word: string,
  choices: readonly string[],
  otherNames?: OtherNames,
): string | undefined {
  const typed = simplify(word);
  if (otherNames && Object.hasOwn(otherNames, typed)) return otherNames[typed];
  return choices.find((choice) => isSlip(typed, choice));
}

/** The choice that `word` was most likely meant to be, if any is close. */
export function findNearest(
  word: string,
  choices: Iterable<string>,
  otherNames?: OtherNames,
): string | undefined {
  const typed = simplify(word);
  const otherName = otherNames && Object.hasOwn(otherNames, typed) ? otherNames[typed] : undefined;
  let fewest = Math.min(3, Math.max(1, Math.floor(typed.length / 3))) + 1;
  let nearest: string | undefined;
  let partial: string | undefined;
  for (const choice of choices) {
    if (choice === otherName) return choice;
    const plain = simplify(choice);
    if (abbreviates(typed, plain)) partial ??= choice;
    if (Math.abs(plain.length - typed.length) >= fewest) continue;
    // Letters are dropped more often than mistyped, so a longer choice wins a tie.
    const slips = countSlips(typed, plain) + (plain.length > typed.length ? 0 : 0.5);
    if (slips < fewest) [nearest, fewest] = [choice, slips];
  }
  return nearest ?? partial;
}

/** The end of a message about an unknown word: the nearest choice, or else some of them all. */
export function describeNearest(
  word: string,
  choices: readonly string[],
  otherNames?: OtherNames,
): string {
  const nearest = findNearest(word, choices, otherNames);
  if (nearest !== undefined) return `Did you mean ${show(nearest)}?`;
  if (choices.length === 0) return 'There are none.';
  return `There ${choices.length > 1 ? 'are' : 'is'} ${showList(choices)}.`;
}

/** `max_speed` and `MaxSpeed` are one word. A long one is cut, so that comparing stays cheap. */
function simplify(word: string): string {
  return word
    .slice(0, 64)
    .toLowerCase()
    .replace(/[\s_-]/g, '');
}

function isSlip(typed: string, choice: string): boolean {
  const allowed = choice.length > 7 ? 2 : choice.length > 3 ? 1 : 0;
  if (Math.abs(typed.length - choice.length) > allowed) return false;
  // Most fields of a user's own have too few letters in common to go on.
  if (countStrangeLetters(typed, choice) > allowed) return false;
  if (countStrangeLetters(choice, typed) > allowed) return false;
  const plain = choice.toLowerCase();
  const slips = countSlips(typed, plain);
  if (slips > allowed || GAME_WORDS.includes(typed)) return false;
  // These changes make another word, as `side` of `size` and `weight` of `height`. A swap does not.
  const isShort = plain.length === 4 && typed.length === 4;
  const isAnotherWord = slips === allowed && (isShort || typed[0] !== plain[0]);
  return !isAnotherWord || [...typed].sort().join() === [...plain].sort().join();
}

/** How many letters of `word` are nowhere in `other`, in either case. Each takes a slip. */
function countStrangeLetters(word: string, other: string): number {
  // A shift uses the low five bits of a code, which are a letter's place in the alphabet.
  let letters = 0;
  for (let i = 0; i < other.length; i++) letters |= 1 << other.charCodeAt(i);
  let count = 0;
  for (let i = 0; i < word.length; i++) if (!(letters & (1 << word.charCodeAt(i)))) count++;
  return count;
}

/** Whether `typed` is `choice` with letters left out, as `winscore` is of `winningscore`. */
function abbreviates(typed: string, choice: string): boolean {
  if (typed.length < 3) return false;
  if (choice.includes(typed)) return true;
  let matched = 0;
  for (const letter of choice) if (letter === typed[matched]) matched++;
  return matched === typed.length && typed[0] === choice[0];
}

/** Letters added, dropped, changed or swapped with the next: optimal string alignment distance. */
function countSlips(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const changed = above[j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1);
      const isSwap = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      row[j] = Math.min(above[j] + 1, row[j - 1] + 1, changed, isSwap ? older[j - 2] + 1 : changed);
    }
    [older, above] = [above, row];
  }
  return above[b.length];
}
