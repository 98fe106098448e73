import {
  type ArenaGame,
  type ArenaMap,
  type ArenaMode,
  type ArenaRuleOptions,
  createArenaGame,
} from '@hillock/arena';
import { arenaMaps } from '@hillock/arena/maps';
import { openStored, type Stored } from '../shell/storage';
import { ownLevel } from './levels/own-level';

export const MODE_NAMES = { hill: 'King of the Hill', defuse: 'Defuse' } as const;

/** Each setting's values, by the words that the menu shows for them. They are stored as they are. */
export const CHOICES = {
  map: { Hillside: 'hillside', Tower: 'tower', Islands: 'islands', Yard: 'yard' },
  fillTo: { 'No bots': 0, '2 players': 2, '4 players': 4, '6 players': 6, '8 players': 8 },
  botSkill: { Easy: 'easy', Normal: 'normal', Hard: 'hard' },
  enemies: { None: 0, One: 1, Two: 2, Four: 4, Eight: 8 },
  winningScore: { '3': 3, '5': 5, '10': 10, '20': 20, '30': 30, '60': 60 },
  moveEvery: { 'To suit the map': -1, '10 s': 10, '15 s': 15, '30 s': 30, Never: 0 },
  contest: { 'Nobody scores': 'blocked', 'Holder scores': 'holder', 'All score': 'shared' },
  timeLimit: { None: 0, '1 min': 60, '2 min': 120, '5 min': 300 },
  hillTeams: { 'All against all': 'none', 'People together': 'together', 'People apart': 'apart' },
  defuseTeams: { 'People together': 'together', 'People apart': 'apart' },
  roundsToWin: { '1': 1, '2': 2, '3': 3, '5': 5, '7': 7 },
  graphics: { Full: 'full', Fast: 'fast' },
  timing: { Off: false, On: true },
} as const;

type Choices = typeof CHOICES;
export type Settings = { -readonly [Key in keyof Choices]: Choices[Key][keyof Choices[Key]] };

export const settings: Stored<Settings> = openStored<Settings>(
  'arena',
  {
    map: 'hillside',
    fillTo: 4,
    botSkill: 'easy',
    enemies: 0,
    winningScore: 10,
    moveEvery: -1,
    contest: 'blocked',
    timeLimit: 0,
    hillTeams: 'none',
    defuseTeams: 'together',
    roundsToWin: 5,
    graphics: 'full',
    timing: false,
  },
  (key, value) => Object.values<unknown>(CHOICES[key]).includes(value),
);

addEventListener('storage', settings.refresh);

/** The team of every seat, people first, or `null` for all against all. */
export function seatTeams(mode: ArenaMode, people: number): number[] | null {
  const total = seatCount(mode, people);
  const style = mode === 'hill' ? settings.values.hillTeams : settings.values.defuseTeams;
  if (style === 'none' || total < 2) return null;
  const firstTeam = Math.max(people, Math.ceil(total / 2));
  const together = style === 'together' && firstTeam < total;
  return Array.from({ length: total }, (_, seat) =>
    together ? Number(seat >= firstTeam) : seat % 2,
  );
}

export function seatCount(mode: ArenaMode, people: number): number {
  return Math.max(people, settings.values.fillTo, mode === 'defuse' ? 2 : 1);
}

export function chosenMap(): ArenaMap {
  return ownLevel.isChosen && ownLevel.ready ? ownLevel.ready.map : arenaMaps[settings.values.map];
}

/** The game as the menus have set it up. `?seed=` in the address repeats a game. */
export function createChosenGame(mode: ArenaMode, people: number): ArenaGame {
  const { botSkill, enemies, winningScore, moveEvery, contest, timeLimit, roundsToWin } =
    settings.values;
  const rules: ArenaRuleOptions = {
    botSkill,
    countdown: mode === 'hill' ? 3 : 0,
    teams: seatTeams(mode, people),
    hill: {
      winningScore,
      contest,
      // 0 stands for never, and −1 leaves it to the map.
      moveEvery: moveEvery < 0 ? undefined : moveEvery || Infinity,
      timeLimit: timeLimit || Infinity,
    },
    match: { roundsToWin },
  };
  const seed = new URLSearchParams(location.search).get('seed') ?? undefined;
  const chosen = { mode, map: chosenMap(), rules, seed, enemies: mode === 'hill' ? enemies : 0 };
  return createArenaGame({ seats: seatCount(mode, people), modes: { chosen } });
}
