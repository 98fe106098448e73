// Named points, such as the empties of a Blender scene.
import type { ReadonlyVec3, Vec3 } from '@hillock/core';
import {
  checkInteger,
  checkList,
  checkSlips,
  checkString,
  checkVector,
  findSlip,
  type Keys,
  show,
} from '@hillock/core/internal';
import { extractRegion, type NavMesh } from '@hillock/navigation';
import { findGround } from '../map/routes';
import { MAX_POINTS } from '../setup/limits';
import { type Survey, standAt } from './place/survey';
import { convertPoint, type LevelUnits } from './units';

/** A place that the level's maker has chosen, in the level's own units. */
export interface ArenaMarker {
  /** `spawn`, `hill`, `power-up`, `site`, `attack`, `defend` or `enemy`, with any number after it. */
  readonly name: string;
  readonly position: ReadonlyVec3;
}

/** The first that fits a name, in words, gives its kind. */
const KINDS = {
  attack: /^(spawn )?attack(ers?)?( spawn)?( point)?$/,
  defend: /^(spawn )?defen(d|ders?|[cs]e)( spawn)?( point)?$/,
  enemy: /^(spawn )?enemy( ?spawn)?( point)?$/,
  spawn: /^(player ?)?spawns?( ?point)?$|^player ?start$/,
  hill: /^hills?$/,
  powerUp: /^(power ?ups?|pick ?up)$/,
  site: /^(bomb ?)?sites?$/,
} as const;

type Kind = keyof typeof KINDS;

/** The words of those names, and the English words that would pass for slips. */
const WORDS =
  'attack attacker defend defender defense defence enemy spawn spawnpoint player playerstart start point hill power powerup pickup bomb site bombsite';
const LOOKALIKES = /^(attach\w*|attacked|defended|depend|hilly|sit|smite|spain|span|spite|suite)$/;

/** The points of each kind, on the ground. */
export type Marks = Record<Kind, Vec3[]>;

export interface ReadMarker {
  readonly kind: Kind;
  readonly name: string;
  readonly point: Vec3;
}

const FN = 'buildArenaMap';
const KEYS: Keys<ArenaMarker> = { name: 0, position: 0 };
/** Metres that a marker may be above the ground, or to one side of it. */
const REACH = 3;

/** Those that mean something, in the order of their numbers. */
export function readMarkers(markers: readonly ArenaMarker[], units: LevelUnits): ReadMarker[] {
  checkList(FN, 'markers', markers);
  const numberOf = (name: string): number => Number(/\d+/.exec(name)?.[0] ?? 0);
  return markers
    .flatMap((marker, i) => {
      checkSlips(FN, `markers[${i}]`, marker, KEYS, { translation: 'position' });
      const name = checkString(FN, `markers[${i}].name`, marker.name);
      const kind = readKind(name);
      if (!kind) return [];
      checkVector(FN, `markers[${i}].position`, marker.position, 3);
      return { kind, name, point: convertPoint(marker.position, units) };
    })
    .sort((a, b) => numberOf(a.name) - numberOf(b.name));
}

/** The largest region, unless the first marker is in another. */
export function chooseRegion(navMesh: NavMesh, markers: readonly ReadMarker[]): NavMesh {
  const largest = extractRegion(navMesh);
  if (markers.some(({ point }) => findGround(largest, point, REACH))) return largest;
  const marked = markers.map(({ point }) => findGround(navMesh, point, REACH)).find(Boolean);
  return marked ? extractRegion(navMesh, marked) : largest;
}

export function settleMarkers(markers: readonly ReadMarker[], survey: Survey): Marks {
  const marks: Marks = {
    attack: [],
    defend: [],
    enemy: [],
    spawn: [],
    hill: [],
    powerUp: [],
    site: [],
  };
  for (const { kind, name, point } of markers) {
    const ground = findGround(survey.routes, point, REACH);
    if (!ground) {
      const place = point.map((part) => Number(part.toFixed(2))).join(', ');
      throw new RangeError(
        `${FN}: the marker ${show(name)}, at [${place}], is over ${REACH} m from any ground that players can reach and come back from.`,
      );
    }
    const count = marks[kind].push(standAt(survey, ground));
    checkInteger(FN, `the number of markers like ${show(name)}`, count, 0, MAX_POINTS);
  }
  return marks;
}

/** A scene is full of other empties, so only a name that is one of ours misspelt is refused. */
function readKind(name: string): Kind | undefined {
  const words = toWords(name);
  const kind = kindOf(words);
  if (kind) return kind;
  const meant = words.map(correct);
  if (!kindOf(meant)) return undefined;
  throw new RangeError(
    `${FN}: the marker ${show(name)} looks misspelt. Did you mean ${show(meant.join(' '))}? If it is no marker, rename it or leave it out.`,
  );
}

function kindOf(words: readonly string[]): Kind | undefined {
  return (Object.keys(KINDS) as Kind[]).find((kind) => KINDS[kind].test(words.join(' ')));
}

/** The first letter must be right: `pawn` and `fender` are words of their own. */
function correct(word: string): string {
  if (LOOKALIKES.test(word)) return word;
  const alike = WORDS.split(' ').filter((each) => each[0] === word[0]);
  return findSlip(word, alike) ?? word;
}

/** `SpawnPoint.002` is `spawn` and `point`, and `site_A` is `site`. */
function toWords(name: string): string[] {
  return name
    .slice(0, 100)
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter((word) => word.length > 1);
}
