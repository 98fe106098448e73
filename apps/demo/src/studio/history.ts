// Every step of the work, for Undo and Redo. It is kept in IndexedDB, where all tabs share it.
import { type ModDraft, readModDraft } from '@hillock/ski-gen';
import { createStore, get, set } from 'idb-keyval';
import type { ExampleName } from '../ski/examples';
import type { Report } from '../ski/report';

export interface Step {
  readonly draft: ModDraft;
  /** The example that it grew from, or `disk` while it is just what SKI_MOD holds. */
  readonly origin: ExampleName | 'disk' | 'own';
  /** Why the change that was asked for was not made. */
  readonly refusal?: Report;
}

export interface Steps {
  /** The step on screen, or the one that Undo (−1) or Redo (1) would show. */
  get(offset?: number): Step;
  go(offset: number): void;
  /** Adds a step after the one on screen, or in its place. */
  add(step: Step, replaces?: boolean): void;
}

const VERSION = 1;
const MAX_STEPS = 50;

/** Opens the work stored as `name`, or starts from `first`. Any change calls `changed`. */
export async function openSteps(name: string, first: Step, changed: () => void): Promise<Steps> {
  const store = createStore('hillock', 'studio');
  const tabs = new BroadcastChannel(`hillock.studio.${name}`);
  let work = { version: VERSION, steps: [first], at: 0 };
  let stored = work;
  let isSaving = false;

  async function load(): Promise<void> {
    const found = await get<typeof work>(name, store);
    if (found?.version !== VERSION) return;
    readModDraft(found.steps[found.at].draft);
    work = stored = found;
  }

  async function save(): Promise<void> {
    isSaving = true;
    try {
      // A slider changes faster than a large mod is written, so steps between two writes are skipped.
      for (let next = work; next !== stored; next = work) {
        await set(name, next, store);
        stored = next;
      }
      tabs.postMessage('saved');
    } finally {
      isSaving = false;
    }
  }

  function update(steps: Step[], at: number): void {
    work = { version: VERSION, steps, at };
    // Where storage is denied or full, the question on leaving is all that guards the work.
    if (!isSaving) save().catch(() => {});
    changed();
  }

  await load().catch(() => {});
  tabs.onmessage = () => load().then(changed);
  addEventListener('beforeunload', (event) => work !== stored && event.preventDefault());
  return {
    get: (offset = 0) => work.steps[work.at + offset],
    go: (offset) => work.steps[work.at + offset] && update(work.steps, work.at + offset),
    add(step, replaces = false) {
      const steps = [...work.steps.slice(0, work.at + (replaces ? 0 : 1)), step].slice(-MAX_STEPS);
      update(steps, steps.length - 1);
    },
  };
}
