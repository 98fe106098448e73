import { isModError, loadMod, type Mod, type ModFile, type ModProblem } from '@hillock/ski-gen';
import { element } from '../shell/dom';

/** A mod, or why there is none. Each message names its file and line. */
export interface Reading {
  mod?: Mod;
  faults: readonly string[];
  warnings: readonly string[];
}

const MOST_LISTED = 100;

export function readMod(files: readonly ModFile[], base?: Mod): Reading {
  const messages = (problems: readonly ModProblem[]) => problems.map(({ message }) => message);
  try {
    const mod = loadMod(files, { base });
    return { mod, faults: [], warnings: messages(mod.warnings) };
  } catch (error) {
    if (!isModError(error)) throw error;
    return { faults: messages(error.problems), warnings: messages(error.warnings) };
  }
}

/** Fills `panel` with what is wrong, or hides it. */
export function showProblems(panel: HTMLElement, { faults, warnings }: Reading): void {
  const items = [
    ...faults.slice(0, MOST_LISTED).map((text) => element('li', 'fault', text)),
    ...warnings.slice(0, MOST_LISTED).map((text) => element('li', 'warning', text)),
  ];
  const unlisted = faults.length + warnings.length - items.length;
  if (unlisted > 0) items.push(element('li', '', `And ${unlisted} more.`));
  const heading =
    faults.length > 0
      ? 'The mod has a problem. This is the last slope that worked.'
      : 'The mod works, but:';
  panel.replaceChildren(element('strong', '', heading), element('ul', 'problems', ...items));
  panel.hidden = items.length === 0;
}
