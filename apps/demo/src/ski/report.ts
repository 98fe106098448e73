import { isModError, type ModError } from '@hillock/ski-gen';
import { element } from '../shell/dom';

/** What is wrong with a mod. Each message names its file and line. */
export interface Report {
  faults: readonly string[];
  warnings: readonly string[];
}

const MOST_LISTED = 100;

export function toReport({ problems, warnings }: Pick<ModError, 'problems' | 'warnings'>): Report {
  const messageOf = ({ message }: { message: string }): string => message;
  return { faults: problems.map(messageOf), warnings: warnings.map(messageOf) };
}

export function reportError(error: unknown): Report {
  return isModError(error) ? toReport(error) : { faults: [(error as Error).message], warnings: [] };
}

/** Fills `panel` with what is wrong, or hides it. */
export function showProblems(panel: HTMLElement, reports: (Partial<Report> | undefined)[]): void {
  const faults = reports.flatMap((report) => report?.faults ?? []);
  const warnings = [...new Set(reports.flatMap((report) => report?.warnings ?? []))];
  const items = [
    ...faults.slice(0, MOST_LISTED).map((text) => element('li', 'fault', text)),
    ...warnings.slice(0, MOST_LISTED).map((text) => element('li', 'warning', text)),
  ];
  const unlisted = faults.length + warnings.length - items.length;
  if (unlisted > 0) items.push(element('li', '', `And ${unlisted} more.`));
  const heading = faults.length > 0 ? 'This change was not made:' : 'The mod works, but:';
  panel.replaceChildren(element('strong', '', heading), element('ul', 'problems', ...items));
  panel.hidden = items.length === 0;
}
