import { checksum, createRandom, defineFormat, diffSaves, nextInt } from '@hillock/core';
import {
  absorbHit,
  activePowerUp,
  createHill,
  createPowerUps,
  grantPowerUp,
  hillFormat,
  joinHill,
  leaveHill,
  loadHill,
  loadPowerUps,
  powerUpsFormat,
  saveHill,
  savePowerUps,
  setHillScale,
  setPowerUpPlayers,
  stepHill,
  stepPowerUps,
} from '@hillock/koth-hill';
import { describeSaveContract } from '@hillock/test-kit/save-contract';
import { expect, test } from 'vitest';

const fixtures = new URL('./fixtures/', import.meta.url);
const shown = ({ internal, events, ...fields }) => fields;

const HILLS = [
  {
    players: 6,
    teams: [0, 1, 2, 0, 1, 2],
    spots: [
      [0, 0, 0],
      [9, 1, 0],
      [0, 2, 9],
    ],
    spotOrder: 'random',
  },
  { players: 3, contest: 'shared', avoid: [{ center: [8, 1, 8], size: [20, 3, 20] }] },
  { players: 4, contest: 'holder', timeLimit: 20, size: [3, 1, 8] },
];

const hillOf = (seed) =>
  createHill({ seed, winningScore: 99, pointTime: 0.3, moveEvery: 4, ...HILLS[seed % 3] });

function playHill(hill, random) {
  const player = nextInt(random, 8);
  const roll = nextInt(random, 30);
  if (roll === 0) leaveHill(hill, player);
  if (roll === 1) joinHill(hill, player, hill.rules.hasTeams ? player % 4 : undefined);
  if (roll === 2) setHillScale(hill, 1 + player / 4);
  const occupants = [...hill.teams.keys()].filter(() => nextInt(random, 2));
  stepHill(hill, occupants, nextInt(random, 30) / 60);
}

const powerUpsOf = (seed) =>
  createPowerUps(
    seed % 2
      ? { seed, players: 4 }
      : {
          seed,
          players: 2,
          kinds: { wall: { duration: Infinity, absorbs: 3 }, dash: { duration: 1, speedScale: 3 } },
          spots: [{ center: [0, 0, 0] }, { center: [5, 0, 0], kind: 'wall', delay: 0 }],
          respawnTime: 2,
        },
  );

function playPowerUps(powerUps, random) {
  if (nextInt(random, 50) === 0) setPowerUpPlayers(powerUps, 2 + nextInt(random, 4));
  absorbHit(powerUps, nextInt(random, powerUps.players));
  const bodies = Array.from({ length: powerUps.players }, () => {
    const roll = nextInt(random, 20);
    const position = powerUps.spots[roll]?.center ?? [99, 0, 0];
    return roll === 19 ? null : { position, size: [1, 1, 1] };
  });
  stepPowerUps(powerUps, bodies, nextInt(random, 60) / 60);
}

describeSaveContract({
  name: 'hill',
  tag: 'HILL',
  create: hillOf,
  step: playHill,
  save: saveHill,
  load: loadHill,
  held: (hill) => [hill.scores, hill.progress, hill.teams, hill.center, hill.size, hill.nextCenter],
  fixtures,
  fuzzRuns: 3000,
});

describeSaveContract({
  name: 'power-ups',
  tag: 'PWUP',
  create: powerUpsOf,
  step: playPowerUps,
  save: savePowerUps,
  load: loadPowerUps,
  held: ({ spots, kinds }) => [spots, kinds, ...spots, spots[0].center],
  fixtures,
  fuzzRuns: 3000,
});

test.each([
  ['hill', hillOf, playHill, saveHill, loadHill],
  ['power-ups', powerUpsOf, playPowerUps, savePowerUps, loadPowerUps],
])('a load of the %s restores all that a HUD reads', (_, create, play, save, load) => {
  const state = create(2);
  const random = createRandom('hud');
  for (let i = 0; i < 200; i++) {
    play(state, random);
    expect(shown(load(save(state), create(i)))).toEqual(shown(state));
  }
});

test('a view of an effect stays live across a rollback', () => {
  const powerUps = createPowerUps({ players: 1 });
  grantPowerUp(powerUps, 0, 'speed-boost');
  const view = activePowerUp(powerUps, 0);
  const bytes = savePowerUps(powerUps);
  grantPowerUp(powerUps, 0, 'double-jump');
  loadPowerUps(bytes, powerUps);
  expect(view).toEqual({ kind: 'speed-boost', remaining: 5, speedScale: 2, airJumps: 0 });
});

test('an outer format can compare the player counts before anything is restored', () => {
  const game = defineFormat({
    tag: 'GAME',
    version: 1,
    fields: { hill: hillFormat, powerUps: powerUpsFormat },
    check: ({ hill, powerUps }) => hill.saved.players !== powerUps.saved.players && 'seats differ',
  });
  const bytesWith = (players) =>
    game.save({ hill: createHill({ players: 3 }), powerUps: createPowerUps({ players }) });
  expect(game.load(bytesWith(3)).hill.scores).toEqual([0, 0, 0]);
  expect(() => game.load(bytesWith(2))).toThrow('seats differ');
});

test('a long run gives the pinned bytes', () => {
  const [hill, powerUps, random] = [hillOf(1), powerUpsOf(1), createRandom('pinned')];
  for (let i = 0; i < 1000; i++) {
    playHill(hill, random);
    playPowerUps(powerUps, random);
  }
  expect([checksum(saveHill(hill)), checksum(savePowerUps(powerUps))]).toMatchInlineSnapshot(`
    [
      1531614106,
      2700599394,
    ]
  `);
});

test('a save whose spot is stocked, yet still waits for its first power-up, is refused', () => {
  const powerUps = createPowerUps({ players: 1 });
  stepPowerUps(powerUps, [null], 3);
  const bytes = savePowerUps(powerUps);
  // After this flag come three empty spots of ten bytes each, and five bytes of effects.
  const damaged = bytes.with(-36, 1);
  expect(diffSaves(powerUpsFormat, bytes, damaged)).toMatchObject([{ path: 'stocks[0].isFirst' }]);
  expect(() => loadPowerUps(damaged)).toThrow(expect.objectContaining({ code: 'inconsistent' }));
});
