import type { ReadonlyVec3 } from '@hillock/core';
import {
  checkList,
  checkNumber,
  checkOneOf,
  checkSlips,
  deepFreeze,
  type Keys,
} from '@hillock/core/internal';
import { checkUnturned, type HillBox, readPoint, readSize } from '../boxes';
import { MAX_SPOTS, MAX_TIME, MIN_TIME } from '../limits';
import { checkTime, minRespawnTime } from '../timers';
import { defaultPowerUpKinds, type NamedKind, type PowerUpKindOptions, readKinds } from './kinds';

/** A place where power-ups appear. */
export interface PowerUpSpotOptions {
  readonly center: ReadonlyVec3;
  /** The default is a 1 m cube. */
  readonly size?: ReadonlyVec3;
  /** The only kind that appears here. Without it, each return is a random kind. */
  readonly kind?: string | null;
  /** Seconds until the first appears. By default spots take 2.5, 5, 7.5 and 10 in turn. */
  readonly delay?: number;
}

/** What `createPowerUps` needs. Only `players` is required. */
export interface PowerUpsOptions {
  /** 1 to 64. */
  players: number;
  seed?: number | string;
  spots?: readonly PowerUpSpotOptions[];
  /** The kinds by name. They replace `defaultPowerUpKinds`. */
  kinds?: Readonly<Record<string, PowerUpKindOptions>>;
  /** Seconds that a power-up waits to be taken, or `Infinity`. */
  stayTime?: number;
  /** Seconds that a spot stays empty, or `Infinity`. */
  respawnTime?: number;
  /** How many undrained events are kept. By default, all that a step can make. */
  maxEvents?: number;
}

export interface SpotRule extends HillBox {
  readonly delay: number;
  /** An index into the kinds. */
  readonly firstKind: number;
  readonly isFixed: boolean;
}

export interface PowerUpRules {
  readonly kinds: readonly NamedKind[];
  readonly spots: readonly SpotRule[];
  readonly stayTime: number;
  readonly respawnTime: number;
}

/** What `createPowerUps` uses for an option that is left out. */
export const defaultPowerUpsOptions: Readonly<
  Required<Omit<PowerUpsOptions, 'players' | 'maxEvents'>>
> = /* @__PURE__ */ deepFreeze({
  seed: 0,
  spots: [
    { center: [-20, 0.5, -15] },
    { center: [20, 0.5, -15] },
    { center: [-20, 0.5, 15] },
    { center: [20, 0.5, 15] },
  ],
  kinds: defaultPowerUpKinds,
  stayTime: 15,
  respawnTime: 15,
});

const FN = 'createPowerUps';
const SPOT_KEYS: Keys<PowerUpSpotOptions> = { center: true, size: true, kind: true, delay: true };
const FIRST_DELAYS = [2.5, 5, 7.5, 10];

export function readPowerUpRules(options: PowerUpsOptions): PowerUpRules {
  const defaults = defaultPowerUpsOptions;
  const { spots = defaults.spots, kinds = defaults.kinds } = options;
  const { stayTime = defaults.stayTime, respawnTime = defaults.respawnTime } = options;
  const named = readKinds(kinds);
  checkList(FN, 'spots', spots, 0, MAX_SPOTS);
  return {
    kinds: named,
    spots: Array.from(spots, (spot, index) => readSpot(spot, index, named)),
    stayTime: checkTime(FN, 'stayTime', stayTime, MIN_TIME),
    respawnTime: checkTime(FN, 'respawnTime', respawnTime, minRespawnTime(spots.length)),
  };
}

function readSpot(spot: PowerUpSpotOptions, index: number, kinds: readonly NamedKind[]): SpotRule {
  const path = `spots[${index}]`;
  checkSlips(FN, path, spot, SPOT_KEYS, { position: 'center', type: 'kind' });
  checkUnturned(FN, path, spot);
  const { center, size = [1, 1, 1], delay = FIRST_DELAYS[index % FIRST_DELAYS.length] } = spot;
  const drawable = kinds.filter(({ weight }) => weight > 0);
  const names = kinds.map(({ name }) => name);
  // With every weight 0 there is nothing to draw, and the check asks for a kind.
  const first = spot.kind ?? drawable[index % drawable.length]?.name;
  return {
    center: readPoint(FN, `${path}.center`, center),
    size: readSize(FN, `${path}.size`, size),
    delay: checkNumber(FN, `${path}.delay`, delay, 0, MAX_TIME),
    firstKind: names.indexOf(checkOneOf(FN, `${path}.kind`, first, names)),
    isFixed: typeof spot.kind === 'string',
  };
}
