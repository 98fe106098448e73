import * as ski from '@hillock/ski-gen';
import { loadModSprites, zipModFiles } from '@hillock/ski-gen/dom';
import { saveFile } from '../shell/dom';
import { runFrames } from '../shell/frames';
import { openStored } from '../shell/storage';
import { parseWidth, randomSeed, readAddress, writeAddress } from '../ski/address';
import { type DiskReading, diskModName, watchDiskMod } from '../ski/disk-mod';
import { EXAMPLES, type ExampleName } from '../ski/examples';
import { showProblems, toReport } from '../ski/report';
import { createRide, playRide, type Ride, removeRide } from '../ski/ride';
import { createCards } from './cards';
import { createEdits } from './edits';
import { steerByGamepad } from './gamepad';
import { openSteps, type Step } from './history';
import { drawMap } from './map';

const find = <Kind = HTMLInputElement>(id: string): Kind => document.getElementById(id) as Kind;
const studio = document.querySelector('main') as HTMLElement;
const [seed, width, along] = [find('seed'), find('width'), find('along')];
const map = find<HTMLCanvasElement>('map');

let isStale = true;
let disk: DiskReading | undefined;
let ride: Ride | undefined;

const address = readAddress();
const name = diskModName ? `mod.${diskModName}` : 'draft';
const example = await readExample(address.example);
const first: Step = diskModName ? { ...example, origin: 'disk' } : example;
const steps = await openSteps(name, first, () => {
  isStale = true;
});
// A link to the dunes shows them, with any other work one Undo away.
if (first.origin === 'dunes' && steps.get().origin !== 'dunes') steps.add(first);

const edits = createEdits(steps);
const showCards = createCards(find('kinds'), edits);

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
  if (ride) playRide(ride, elapsed);
  else if (isStale) redraw();
});

async function readExample(origin: ExampleName): Promise<Step> {
  return { draft: ski.createModDraft(await EXAMPLES[origin]()), origin };
}

async function redraw(): Promise<void> {
  isStale = false;
  const step = steps.get();
  const { mod, ...found } = ski.readModDraft(step.draft);
  const sprites = await loadModSprites(mod);
  if (step !== steps.get()) return;
  const shares = drawMap(map, { mod, sprites, ...address, from: along.valueAsNumber });
  showCards({ mod, sprites, shares, refused: step.draft.refused, isTyping: edits.isTyping() });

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
      edits.upload(picker.files ?? []);
      // Otherwise choosing the same files again, after mending them, would not count as a change.
      picker.value = '';
    };
  }
  function drag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    studio.classList.toggle('dropping', event.type === 'dragover');
    if (event.type === 'drop') edits.upload(event.dataTransfer);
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
    answered.set({ checksum: disk?.checksum ?? 0 });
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
    if (ride) removeRide(ride);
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
