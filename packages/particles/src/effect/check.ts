import { toFlicks } from '@hillock/core';
import type { OtherNames } from '@hillock/core/internal';
import { particlesLimits as limits, MAX_MAGNITUDE } from '../limits';
import { isChannel } from './color';
import type { EffectOptions } from './options';
import {
  type Fault,
  isList,
  isRecord,
  list,
  missing,
  mustBe,
  number,
  numberThat,
  object,
  ofType,
  oneOf,
  type Rule,
  refine,
  report,
  type Source,
  tuple,
  union,
} from './rules';

/** Version 2 only adds keys, so a file of version 1 needs no upgrade. */
const VERSION = 2;

/** What other particle systems call an effect's keys. */
export const OTHER_NAMES: OtherNames = {
  gravity: 'acceleration',
  life: 'lifetime',
  lifespan: 'lifetime',
  startlife: 'lifetime',
  color: 'startColor',
  colour: 'startColor',
  size: 'startSize',
  count: 'bursts',
  damping: 'drag',
  friction: 'drag',
  emissionrate: 'rate',
  rateovertime: 'rate',
  rateoverdistance: 'ratePerDistance',
  looping: 'loop',
  noise: 'turbulence',
  worldspace: 'space',
  simulationspace: 'space',
  startspeed: 'speed',
};

/** A checked copy of an effect that was written in code. It throws for the first fault. */
export function copyEffect(
  fn: string,
  options: EffectOptions,
  more?: Record<string, Rule>,
): EffectOptions {
  const faults: Fault[] = [];
  const copy = effectRule('code', more)(options, '', faults);
  if (faults.length === 0) return copy as EffectOptions;
  const [{ code, message }] = faults;
  const isRange = code === 'bad-value' || code === 'unsupported-version';
  throw new (isRange ? RangeError : TypeError)(`${fn}: ${message}`);
}

/** The rule of a whole effect. `more` describes keys that a caller adds. */
export function effectRule(source: Source, more?: Record<string, Rule>): Rule {
  const keys = object(source, { ...describeKeys(source), ...more }, ['lifetime'], OTHER_NAMES);
  const effect = refine(refine(keys, findTimingFault), findSpaceFault);
  return (value, key, faults) => {
    const version = isRecord(value) && Number.isInteger(value.version) ? Number(value.version) : 0;
    if (version <= VERSION) return effect(value, key, faults);
    // The keys of a later version would only bury the one fault that matters.
    const message = `version ${version} needs a later @hillock/particles; this one reads ${VERSION}`;
    return report(faults, { code: 'unsupported-version', key: 'version', message });
  };
}

function describeKeys(source: Source): Record<keyof EffectOptions | '$schema', Rule> {
  const record = object.bind(undefined, source);
  const signed = number(-MAX_MAGNITUDE, MAX_MAGNITUDE);
  const amount = number(0, MAX_MAGNITUDE);
  const seconds = number(0, limits.seconds);
  const vector = tuple('3 numbers', signed, signed, signed);
  // People round π up when they type it.
  const angle = numberThat('radians from 0 to π', (n) => n >= 0 && n < 3.15);
  const text = ofType('string', 'a string');
  const flag = ofType('boolean', 'true or false');
  const burst = record({ time: seconds, count: number(0, limits.burstCount, true) }, ['count']);
  const share = number(0, 1);
  const direction = refine(vector, findZeroDirection);
  const plane = record(
    {
      normal: direction,
      point: vector,
      onHit: oneOf(['bounce', 'die']),
      bounce: share,
      friction: share,
    },
    [],
    { restitution: 'bounce', position: 'point', kill: 'onHit', die: 'onHit' },
  );
  const positive = numberThat('finite and above 0', (n) => n > 0 && n < Infinity);
  return {
    $schema: text,
    version: number(1, VERSION, true),
    name: text,
    rate: number(0, limits.rate),
    ratePerDistance: amount,
    bursts: list(burst, 0, limits.bursts),
    duration: seconds,
    loop: flag,
    prewarm: seconds,
    seed,
    position: vector,
    direction,
    scale: amount,
    space: oneOf(['world', 'local']),
    shape: union(
      {
        point: record({ type: text }, []),
        box: record({ type: text, size: tuple('3 numbers', amount, amount, amount) }, ['size']),
        sphere: record({ type: text, radius: amount, surface: flag }, ['radius']),
        cone: record({ type: text, angle, radius: amount }, ['angle'], { spread: 'angle' }),
        ring: record({ type: text, radius: amount, angle }, ['radius']),
      },
      { circle: 'ring' },
    ),
    lifetime: range(positive),
    speed: range(signed),
    velocity: vector,
    inheritVelocity: number(-100, 100),
    acceleration: vector,
    drag: range(amount),
    turbulence: record(
      { strength: amount, wavelength: positive, frequency: amount },
      ['strength'],
      { scale: 'wavelength', speed: 'frequency' },
    ),
    planes: list(plane, 0, limits.planes),
    rotation: range(signed),
    spin: range(signed),
    startColor: color,
    endColor: color,
    gradient: stops('[time, color]', color),
    palette: list(color, 1, limits.stops),
    tint: color,
    intensity: amount,
    startSize: range(amount),
    endSize: range(amount),
    sizeCurve: stops('[time, factor]', amount),
    frame: range(number(0, limits.frames, true)),
    frameCount: number(1, limits.frames, true),
    frameRate: amount,
  };
}

function seed(value: unknown, key: string, faults: Fault[]): unknown {
  if (typeof value === 'string') return value;
  return numberThat('a finite number or a string', Number.isFinite)(value, key, faults);
}

function findZeroDirection(direction: ArrayLike<number>, key: string): Fault | undefined {
  if (direction[0] !== 0 || direction[1] !== 0 || direction[2] !== 0) return undefined;
  return { code: 'bad-value', key, message: `${key} must not be zero` };
}

function range(end: Rule): Rule {
  const pair = refine<number[]>(tuple('a number or [min, max]', end, end), (ends, key) =>
    ends[0] > ends[1]
      ? mustBe(`${key}[1]`, `at least the min, ${ends[0]}`, ends[1], true)
      : undefined,
  );
  return (value, key, faults) => (typeof value === 'number' ? end : pair)(value, key, faults);
}

function color(value: unknown, key: string, faults: Fault[]): unknown {
  const expected = '[red, green, blue, alpha] or a hex colour such as "#ff8800"';
  const isHex = (text: string): boolean => /^#([\da-f]{3,4}|[\da-f]{6}|[\da-f]{8})$/i.test(text);
  if (typeof value === 'string') return ofType('string', expected, isHex)(value, key, faults);
  const channels = isList(value) && value.length === 3 ? 3 : 4;
  const channel = numberThat('a number from 0 to 1', isChannel);
  return tuple(expected, ...Array<Rule>(channels).fill(channel))(value, key, faults);
}

function stops(expected: string, stopValue: Rule): Rule {
  const stop = tuple(expected, number(0, 1), stopValue);
  return refine<number[][]>(list(stop, 1, limits.stops), (all, key) => {
    const i = all.findIndex(([time], at) => at > 0 && time < all[at - 1][0]);
    if (i < 0) return undefined;
    return mustBe(`${key}[${i}][0]`, `at least the time before, ${all[i - 1][0]}`, all[i][0], true);
  });
}

function findSpaceFault({ space, planes }: EffectOptions): Fault | undefined {
  if (space !== 'local' || !planes?.length) return undefined;
  return mustBe('space', '"world" in an effect with planes', space, true);
}

function findTimingFault(options: EffectOptions): Fault | undefined {
  const { rate, ratePerDistance, bursts = [], duration, loop } = options;
  const hasRate = rate !== undefined || ratePerDistance !== undefined;
  if (!hasRate && bursts.length === 0) return missing('rate', ', and there are no bursts');
  if (duration === undefined) {
    return loop && bursts.length > 0
      ? missing('duration', ', and looping bursts need one')
      : undefined;
  }
  if (loop && toFlicks(duration) === 0) {
    return mustBe('duration', 'above 0 to loop', duration, true);
  }
  const late = bursts.findIndex(({ time = 0 }) => time > duration);
  if (late < 0) return undefined;
  const expected = `at most the duration, ${duration}`;
  return mustBe(`bursts[${late}].time`, expected, bursts[late].time, true);
}
