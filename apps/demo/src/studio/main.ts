import * as ski from '@hillock/ski-gen';
import { loadModSprites, readModPicture, readModUpload, zipModFiles } from '@hillock/ski-gen/dom';
import { saveFile } from '../shell/dom';
import { runFrames } from '../shell/frames';
import { openStored } from '../shell/storage';
import { parseWidth, randomSeed, readAddress, writeAddress } from '../ski/address';
import { type DiskReading, diskModName, watchDiskMod } from '../ski/disk-mod';
import { EXAMPLES, type ExampleName } from '../ski/examples';
import { reportError, showProblems, toReport } from '../ski/report';
import { createRide, type Ride } from '../ski/ride';
import { createCards } from './cards';
import { steerByGamepad } from './gamepad';
import { openSteps, type Step } from './history';
import { drawMap } from './map';

const find = <Kind = HTMLInputElement>(id: string): Kind => document.getElementById(id) as Kind;
const studio = document.querySelector('main') as HTMLElement;
const [seed, width, along] = [find('seed'), find('width'), find('along')];
const map = find<HTMLCanvasElement>('map');

let isStale = true;
/** The number being typed or dragged, and the step from before that began. */
let gesture: { field: string; from: Step } | undefined;
let disk: DiskReading | undefined;
let ride: Ride | undefined;

const address = readAddress();
const name = diskModName ? `mod.${diskModName}` : 'draft';
const example = await readExample(address.example);
const first: Step = diskModName ? { ...example, origin: 'disk' } : example;
const steps = await openSteps(name, first, () => {
  gesture = undefined;
  isStale = true;
});
// A link to the dunes shows them, with any other work one Undo away.
if (first.origin === 'dunes' && steps.get().origin !== 'dunes') steps.add(first);

const cards = createCards(find('kinds'), {
  setNumber(kind, key, typed) {
    // Each keystroke starts from the same step, so the 1 of a refused 15 is not left behind.
    const field = `${kind}/${key}`;
    const from = gesture?.field === field ? gesture.from : steps.get();
    steps.add(after(from, ski.setModNumber(from.draft, kind, key, typed)), from !== steps.get());
    gesture = { field, from };
  },
  endNumber: () => (gesture = undefined),
  setPicture: (kind, file) =>
    edit(readModPicture(file), (draft, png) => ski.setModPicture(draft, kind, png)),
  copy: (kind) => edit(kind, (draft) => ski.copyModKind(draft, kind).draft),
  remove: (kind) => edit(kind, ski.removeModKind),
});

for (const id of ['snow', 'dunes'] as const) {
  find(id).onclick = async () => steps.add(await readExample(id));
}
find('undo').onclick = () => steps.go(-1);
find('redo').onclick = () => steps.go(1);
find('download').onclick = () =>
  saveFile('ski-mod.zip', zipModFiles(steps.get().draft.files), 'application/zip');
connectUploads();
connectSlopeFields();
connectDisk();
connectRide();

const readGamepad = steerByGamepad(studio, find('ride'));
runFrames((elapsed) => {
  readGamepad(elapsed);
  if (ride) ride.frame(elapsed);
  else if (isStale) redraw();
});

async function readExample(origin: ExampleName): Promise<Step> {
  return { draft: ski.createModDraft(await EXAMPLES[origin]()), origin };
}

function after({ origin }: Step, draft: ski.ModDraft): Step {
  return { draft, origin: origin === 'disk' ? 'own' : origin };
}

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

async function redraw(): Promise<void> {
  isStale = false;
  const step = steps.get();
  const { mod, ...found } = ski.readModDraft(step.draft);
  const sprites = await loadModSprites(mod);
  if (step !== steps.get()) return;
  const shares = drawMap(map, { mod, sprites, ...address, from: along.valueAsNumber });
  cards.show({ mod, sprites, shares, refused: step.draft.refused, isTyping: !!gesture });

  const widthFault = `Width must be a whole number from 1 to ${ski.skiGenLimits.width}.`;
  const own = { faults: parseWidth(width.value) ? [] : [widthFault], warnings: sprites.warnings };
  showProblems(find('problems'), [disk?.refusal, step.refusal, toReport(found), own]);
  find('undo').disabled = !steps.get(-1);
  find('redo').disabled = !steps.get(1);
  address.example = step.origin === 'dunes' ? 'dunes' : 'snow';
  writeAddress(address);
}

function connectUploads(): void {
  for (const id of ['folder', 'files']) {
    const picker = find(id);
    find(`open-${id}`).onclick = () => picker.click();
    picker.onchange = () => {
      edit(readModUpload(picker.files ?? []), ski.addModFiles, 'own');
      // Otherwise choosing the same files again, after mending them, would not count as a change.
      picker.value = '';
    };
  }
  function drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    studio.classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') edit(readModUpload(event.dataTransfer), ski.addModFiles, 'own');
  }
  for (const type of ['dragover', 'dragleave', 'drop'] as const) addEventListener(type, drag);
}

function connectSlopeFields(): void {
  seed.value = address.seed;
  width.value = String(address.width);
  function update(): void {
    address.seed = seed.value;
    address.width = parseWidth(width.value) ?? address.width;
    isStale = true;
  }
  seed.oninput = width.oninput = along.oninput = update;
  new ResizeObserver(update).observe(map);
  find('shuffle').onclick = () => {
    seed.value = randomSeed();
    update();
  };
}

/** Shows the mod on disk whenever it has changed, but asks first if that would hide an edit. */
function connectDisk(): void {
  const answered = openStored(`studio.${name}`, { checksum: 0 });
  function answer(takesDisk: boolean): void {
    if (takesDisk && disk?.draft) steps.add({ draft: disk.draft, origin: 'disk' });
    answered.values.checksum = disk?.checksum ?? 0;
    answered.save();
    find('disk-question').hidden = true;
  }
  find('take-disk').onclick = () => answer(true);
  find('keep-edits').onclick = () => answer(false);
  watchDiskMod((reading) => {
    disk = reading;
    isStale = true;
    const isNew = !!disk.draft && disk.checksum !== answered.values.checksum;
    const isEdited = steps.get().origin !== 'disk';
    find('disk-question').hidden = !(isNew && isEdited);
    if (!isEdited && (isNew || !steps.get(-1))) answer(true);
  });
}

/** A ride is an entry in the browser's history, so that Back returns to the studio. */
function connectRide(): void {
  async function follow(): Promise<void> {
    const { mod } = ski.readModDraft(steps.get().draft);
    const course = { mod, sprites: await loadModSprites(mod), ...address };
    ride?.remove();
    studio.inert = history.state === 'riding';
    const back = { label: 'Back to the studio', choose: () => history.back() };
    ride = studio.inert ? createRide(course, [back]) : undefined;
    if (!ride) find('ride').focus();
  }
  if (history.state === 'riding') history.back();
  addEventListener('popstate', follow);
  find('ride').onclick = () => {
    if (history.state !== 'riding') history.pushState('riding', '');
    follow();
  };
}
