import { type Mod, readModDraft } from '@hillock/ski-gen';
import { loadModSprites } from '@hillock/ski-gen/dom';
import { copyAddress } from '../shell/dom';
import { runFrames } from '../shell/frames';
import { openStored } from '../shell/storage';
import { randomSeed, readAddress, toQuery, writeAddress } from './address';
import { diskModName, watchDiskMod } from './disk-mod';
import { EXAMPLES } from './examples';
import type { MenuItem } from './menu';
import { showProblems, toReport } from './report';
import { type Course, createRide, playRide, restartRide } from './ride';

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
const ride = createRide(await prepare(await EXAMPLES[address.example]()), choices);

watchDiskMod(async ({ draft, refusal }) => {
  const reading = draft && readModDraft(draft);
  if (reading) restartRide(ride, await prepare(reading.mod));
  showProblems(notice, [reading ? toReport(reading) : refusal, ride.course.sprites]);
});
runFrames((elapsed) => playRide(ride, elapsed));

async function prepare(mod: Mod): Promise<Course> {
  return { mod, sprites: await loadModSprites(mod), ...address, record };
}

function newSlope(): void {
  address.seed = randomSeed();
  writeAddress(address);
  restartRide(ride, { ...ride.course, seed: address.seed });
}

async function copyLink(): Promise<string> {
  return (await copyAddress()) ? 'Link copied' : 'Copy it from the address bar';
}
