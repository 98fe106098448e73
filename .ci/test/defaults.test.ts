// Every exported default, preset, tuning and set of rules can be kept as JSON and handed back. They
// are found by name, so a new one fails here until it is given a use below.
import * as animation from '@hillock/animation';
import * as arena from '@hillock/arena';
import * as core from '@hillock/core';
import * as rollback from '@hillock/core/rollback';
import * as input from '@hillock/input';
import * as hill from '@hillock/koth-hill';
import * as navigation from '@hillock/navigation';
import * as particles from '@hillock/particles';
import * as physics from '@hillock/physics';
import * as rounds from '@hillock/rounds';
import * as scene from '@hillock/scene';
import * as ski from '@hillock/ski-gen';
import * as ui from '@hillock/ui';
import { expect, test } from 'vitest';
import { raceSession } from '../../packages/core/test/rollback/race-game';
import onlineCalls from '../../packages/online/test/options';
import { entryPoints } from '../workspace';

const DEFAULT_NAME = /^default|(Preset|Tuning|Rules|Maps)$/;

const session = raceSession();
const grid = () => navigation.createGrid({ width: 3, height: 3 });
const wall = { center: [1, 1, 1], size: [1, 2, 1] };
const players = [
  { id: 'ana', team: 0 },
  { id: 'bo', team: 1 },
];
const arenaWith = (options) => arena.saveArena(arena.createArena({ players: 1, ...options }));
const runWith = (options) =>
  ski.saveRun(ski.createRun({ mod: ski.defaultMod, seed: 1, ...options }));
const useTuning = (tuning) => physics.createTuning(tuning);
const useRules = (rules) => rounds.saveMatch(rounds.createMatch({ players, rules }));
const useEffect = (options) => particles.createEffect({ lifetime: 1, rate: 1, ...options });

/** What each is for. The result must be the same for the value as for its copy. */
const uses = {
  defaultFadeOptions(options) {
    const clip = animation.createSpriteClip({ durations: [1] });
    const animator = animation.createAnimator({ states: { idle: { clip }, run: { clip } } });
    animation.crossFade(animator, 'run', options);
    return animator;
  },
  defaultArenaMap: (map) => arenaWith({ map }),
  defaultArenaOptions: arenaWith,
  defaultArenaRules: (rules) => arenaWith({ rules }),
  arenaMaps: (maps) => Object.values(maps).map((map) => core.checksum(arenaWith({ map }))),
  defaultClockOptions: (options) => core.createClock(options),
  defaultAuthorityOptions: (options) => rollback.createAuthority({ ...session, ...options }).tick,
  defaultClientOptions: (options) =>
    rollback.createClient({ ...session, seat: 0, ...options }).tick,
  defaultReplayOptions: (options) =>
    rollback.saveReplay(rollback.createReplay({ ...session, ...options })),
  defaultBindings: (bindings) => input.createSeats({ bindings }),
  defaultSeatsOptions: (options) => input.createSeats(options),
  defaultSeatSettings: (settings) => input.stringifyInputSettings({ seats: [settings] }),
  defaultHillOptions: (options) => hill.saveHill(hill.createHill({ players: 2, ...options })),
  defaultPowerUpKinds: (kinds) => hill.savePowerUps(hill.createPowerUps({ players: 2, kinds })),
  defaultPowerUpsOptions: (options) =>
    hill.savePowerUps(hill.createPowerUps({ players: 2, ...options })),
  defaultAgentOptions(options) {
    const crowd = navigation.createCrowd({ ground: grid() });
    navigation.addAgent(crowd, { position: [1, 0, 1], ...options });
    return navigation.saveCrowd(crowd);
  },
  defaultBoxGridOptions: (options) =>
    navigation.createGridFromBoxes([wall], { min: [0, 0], max: [3, 3], ...options }),
  defaultGridPlacement: (placement) => navigation.createGridFromRows([[1]], placement),
  defaultPathOptions: (options) => navigation.findPath(grid(), [0, 0], [2, 1], options),
  defaultServerLimits: onlineCalls['serveGames.limits'],
  defaultEffectOptions: useEffect,
  confettiPreset: useEffect,
  dustPreset: useEffect,
  explosionPreset: useEffect,
  muzzleFlashPreset: useEffect,
  smokePreset: useEffect,
  snowSprayPreset: useEffect,
  sparksPreset: useEffect,
  defaultTuning: useTuning,
  platformerTuning: useTuning,
  shooterTuning: useTuning,
  topDownTuning: useTuning,
  basicRules: useRules,
  competitiveRules: useRules,
  defaultCameraOptions: (options) => scene.createCamera(options),
  // A mod's pictures are bytes, which JSON does not hold and a run does not need.
  defaultMod: (mod) => runWith({ mod }),
  defaultSkierTuning: (tuning) =>
    runWith({ mod: { ...ski.defaultMod, player: { ...ski.defaultMod.player, ...tuning } } }),
  defaultSlopeOptions: (options) =>
    ski.generateSlope({ mod: ski.defaultMod, seed: 1, length: 20, ...options }),
  defaultUiOptions: (options) => ui.createUi(options),
};

const entries = await Promise.all(entryPoints.map(({ specifier }) => import(specifier)));
const defaults = entries
  .flatMap((entry) => Object.entries(entry))
  .filter(([name, value]) => typeof value === 'object' && DEFAULT_NAME.test(name));

test('every exported default has a use', () => {
  expect(defaults.map(([name]) => name).sort()).toEqual(Object.keys(uses).sort());
});

test.each(defaults)('%s means the same after JSON', async (name, value) => {
  const copy = JSON.parse(JSON.stringify(value));
  expect(await uses[name](copy)).toEqual(await uses[name](value));
});
