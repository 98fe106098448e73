import { skiGenLimits } from '@hillock/ski-gen';
import { runFrames } from '../shell/frames';
import { parseWidth, randomSeed, readAddress, writeAddress } from '../ski/address';
import { watchDiskMod } from '../ski/disk-mod';
import { EXAMPLES } from '../ski/examples';
import { showProblems } from '../ski/read-mod';
import { createRide, type Ride } from '../ski/ride';
import { loadSprites } from '../ski/sprites';
import { type CardActions, showCards } from './cards';
import {
  addFiles,
  adopt,
  copyKind,
  createDraft,
  removeKind,
  setNumber,
  setPicture,
  undo,
} from './draft';
import { steerByGamepad } from './gamepad';
import { drawMap } from './map';
import {
  download,
  fromDrop,
  fromPicker,
  type Offered,
  readOffered,
  readUpToLimit,
} from './transfer';

const find = <Kind = HTMLInputElement>(id: string): Kind => document.getElementById(id) as Kind;
const studio = document.querySelector('main') as HTMLElement;
const [seed, width, along] = [find('seed'), find('width'), find('along')];
const map = find<HTMLCanvasElement>('map');

const address = readAddress();
const draft = createDraft(await EXAMPLES[address.example]());
const actions: CardActions = {
  setNumber(name, key, typed) {
    setNumber(draft, name, key, typed);
    isStale = true;
  },
  async setPicture(name, file) {
    const data = await readUpToLimit(file);
    change(() => setPicture(draft, name, data));
    cards.focus(name);
  },
  copy: (name) => {
    const copy = change(() => copyKind(draft, name));
    cards.focus(copy);
  },
  remove: (name) => change(() => removeKind(draft, name)),
};
let cards = showCards(find('kinds'), draft.mod, actions);
let isStale = true;
let ride: Ride | undefined;

connectSlopeFields();
connectFiles();
find('undo').onclick = () => change(() => undo(draft));
find('download').onclick = () => download(draft.mod);
find('ride').onclick = startRide;
new ResizeObserver(markStale).observe(map);

const readGamepad = steerByGamepad(studio, find('ride'));
runFrames((elapsed) => {
  readGamepad(elapsed);
  if (ride) ride.frame(elapsed);
  else if (isStale) redraw();
});

function markStale(): void {
  isStale = true;
}

/** Runs an edit that may add or remove kinds. One that fails leaves the cards as they were typed. */
function change<Result>(edit: () => Result): Result {
  const result = edit();
  if (draft.reading.faults.length === 0) cards = showCards(find('kinds'), draft.mod, actions);
  markStale();
  return result;
}

async function redraw(): Promise<void> {
  isStale = false;
  const { mod, reading } = draft;
  const sprites = await loadSprites(mod);
  if (mod !== draft.mod) return;
  cards.refresh(
    mod,
    sprites,
    drawMap(map, { mod, sprites, ...address, from: along.valueAsNumber }),
  );

  const faults = [...reading.faults];
  if (!parseWidth(width.value))
    faults.push(`Width must be a whole number from 1 to ${skiGenLimits.width}.`);
  const warnings = [...reading.warnings, ...sprites.warnings];
  showProblems(find('problems'), { faults, warnings });
  find('undo').disabled = draft.history.length === 0;
}

function connectSlopeFields(): void {
  seed.value = address.seed;
  width.value = String(address.width);
  function update(): void {
    address.seed = seed.value;
    address.width = parseWidth(width.value) ?? address.width;
    writeAddress(address);
    markStale();
  }
  seed.oninput = width.oninput = update;
  along.oninput = markStale;
  find('shuffle').onclick = () => {
    seed.value = randomSeed();
    update();
  };
  update();
}

function connectFiles(): void {
  for (const example of ['snow', 'dunes'] as const) {
    find(example).onclick = async () => {
      const mod = await EXAMPLES[example]();
      change(() => adopt(draft, { mod, faults: [], warnings: [] }));
      writeAddress(Object.assign(address, { example }));
    };
  }
  for (const id of ['folder', 'files']) {
    find(`open-${id}`).onclick = () => find(id).click();
    find(id).onchange = () => open(fromPicker(find(id)));
  }
  addEventListener('dragover', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    studio.classList.add('dropping');
  });
  addEventListener('dragleave', () => studio.classList.remove('dropping'));
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    studio.classList.remove('dropping');
    open(fromDrop(event.dataTransfer));
  });
  watchDiskMod((reading) => change(() => adopt(draft, reading)));
}

async function open(offered: Offered[] | Promise<Offered[]>): Promise<void> {
  try {
    const files = await readOffered(await offered);
    change(() => addFiles(draft, files));
  } catch (error) {
    change(() => adopt(draft, { faults: [(error as Error).message], warnings: [] }));
  }
}

async function startRide(): Promise<void> {
  studio.inert = true;
  const { mod } = draft;
  // The best distance on a mod that is still changing is not worth keeping.
  const record = { values: { best: 0 }, save() {}, refresh() {} };
  const course = { mod, sprites: await loadSprites(mod), ...address, record };
  ride = createRide(course, [{ label: 'Back to the studio', choose: endRide }]);
}

function endRide(): void {
  ride?.remove();
  ride = undefined;
  studio.inert = false;
  find('ride').focus();
}
