import { defaultSlopeOptions, skiGenLimits } from '@hillock/ski-gen';
import { EXAMPLES, type ExampleName } from './examples';

/** What an address says of a slope, so that it can be shared. */
export interface Address {
  seed: string;
  width: number;
  example: ExampleName;
}

/** Whatever is missing or makes no sense gets its default. */
export function readAddress(): Address {
  const query = new URLSearchParams(location.search);
  const mod = query.get('mod') ?? '';
  return {
    seed: query.get('seed') ?? randomSeed(),
    width: parseWidth(query.get('width') ?? '') ?? defaultSlopeOptions.width,
    example: Object.hasOwn(EXAMPLES, mod) ? (mod as ExampleName) : 'snow',
  };
}

export function toQuery({ seed, width, example }: Address): string {
  const query = new URLSearchParams({ seed });
  if (width !== defaultSlopeOptions.width) query.set('width', String(width));
  if (example !== 'snow') query.set('mod', example);
  return `?${query}`;
}

export function writeAddress(address: Address): void {
  // Safari allows only so many of these in a row.
  if (location.search !== toQuery(address))
    history.replaceState(history.state, '', toQuery(address));
}

export function parseWidth(text: string): number | undefined {
  const width = Number(text);
  return Number.isInteger(width) && width >= 1 && width <= skiGenLimits.width ? width : undefined;
}

export function randomSeed(): string {
  return Math.random().toString(36).slice(2, 7);
}
