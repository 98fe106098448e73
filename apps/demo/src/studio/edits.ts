// What a person does to the mod, as steps to undo.
import * as ski from '@hillock/ski-gen';
import { readModPicture, readModUpload } from '@hillock/ski-gen/dom';
import { reportError } from '../ski/report';
import type { CardActions } from './cards';
import type { Step, Steps } from './history';

export interface Edits extends CardActions {
  upload(files: DataTransfer | ArrayLike<File>): void;
  /** Whether the step on screen is a number that is still being typed or dragged. */
  isTyping(): boolean;
}

export function createEdits(steps: Steps): Edits {
  /** The number being typed or dragged, the step from before that began, and the one it has made. */
  let gesture: { field: string; from: Step; to: Step } | undefined;
  const ongoing = (): typeof gesture => (gesture?.to === steps.get() ? gesture : undefined);

  /** Makes a change once its `input` has been read. A refusal is a step too, for Undo to take back. */
  async function edit<Input>(
    input: Input | Promise<Input>,
    change: (draft: ski.ModDraft, input: Input) => ski.ModDraft,
    origin?: Step['origin'],
  ): Promise<void> {
    try {
      const ready = await input;
      const step = after(steps.get(), change(steps.get().draft, ready));
      steps.add({ ...step, origin: origin ?? step.origin });
    } catch (error) {
      steps.add({ ...steps.get(), refusal: reportError(error) });
    }
  }

  return {
    setNumber(kind, key, typed) {
      // Each keystroke starts from the same step, so the 1 of a refused 15 is not left behind.
      const field = `${kind}/${key}`;
      const begun = ongoing();
      const from = begun?.field === field ? begun.from : steps.get();
      const to = after(from, ski.setModNumber(from.draft, kind, key, typed));
      steps.add(to, from !== steps.get());
      gesture = { field, from, to };
    },
    endNumber() {
      gesture = undefined;
    },
    setPicture: (kind, file) =>
      edit(readModPicture(file), (draft, png) => ski.setModPicture(draft, kind, png)),
    copy: (kind) => edit(kind, (draft) => ski.copyModKind(draft, kind).draft),
    remove: (kind) => edit(kind, ski.removeModKind),
    upload: (files) => edit(readModUpload(files), ski.addModFiles, 'own'),
    isTyping: () => ongoing() !== undefined,
  };
}

function after({ origin }: Step, draft: ski.ModDraft): Step {
  return { draft, origin: origin === 'disk' ? 'own' : origin };
}
