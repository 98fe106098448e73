import { type Mod, readModDraft } from '@hillock/ski-gen';
import { loadModSprites } from '@hillock/ski-gen/dom';
import { runFrames } from '../shell/frames';
import { openStored } from '../shell/storage';
import { randomSeed, readAddress, toQuery, writeAddress } from './address';
import { diskModName, watchDiskMod } from './disk-mod';
import { EXAMPLES } from './examples';
import type { MenuItem } from './overlay';
import { showProblems, toReport } from './report';
import { type Course, createRide } from './ride';

const address = readAddress();
const notice = document.querySelector('.mod-notice') as HTMLElement;
const other = address.example === 'snow' ? 'dunes' : 'snow';

const choices: MenuItem[] = [
  { label: 'New slope', choose: newSlope },
  { label: 'Copy link to this slope', choose: copyLink },
  {
    label: 'Open in Ski Studio',
    choose: () => location.assign(`../studio/index.html${toQuery(address)}`),
  },
  { label: 'Home', choose: () => location.assign('../index.html') },
];
if (!diskModName) {
  const choose = (): void => location.assign(toQuery({ ...address, example: other }));
  choices.splice(1, 0, { label: `Try the ${other}`, choose });
}

writeAddress(address);
// A best distance means something only on slopes of one mod and width.
const record = openStored(
  `ski.${diskModName ? `mod.${diskModName}` : address.example}.${address.width}`,
  { best: 0 },
  (_, best) => Number.isFinite(best) && Number(best) >= 0,
);
let course = await prepare(await EXAMPLES[address.example]());
const ride = createRide(course, choices);

watchDiskMod(async ({ draft, refusal }) => {
  const reading = draft && readModDraft(draft);
  if (reading) {
    course = await prepare(reading.mod);
    ride.start(course);
  }
  showProblems(notice, [reading ? toReport(reading) : refusal, course.sprites]);
});
runFrames(ride.frame);

async function prepare(mod: Mod): Promise<Course> {
  return {
    mod,
    sprites: await loadModSprites(mod),
    seed: address.seed,
    width: address.width,
    record,
  };
}

function newSlope(): void {
  address.seed = randomSeed();
  writeAddress(address);
  course = { ...course, seed: address.seed };
  ride.start(course);
}

async function copyLink(): Promise<string> {
  try {
    await navigator.clipboard.writeText(location.href);
    return 'Link copied';
  } catch {
    return 'Copy it from the address bar';
  }
}
