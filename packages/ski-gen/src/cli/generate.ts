import { readFileSync, statSync } from 'node:fs';
import { basename, extname } from 'node:path';
import { skiGenLimits } from '../limits';
import { printable } from '../mod/problems';
import { defaultSlopeOptions } from '../slope/recipe';
import {
  type Command,
  misuse,
  printProblems,
  programName,
  readArguments,
  readWhole,
} from './command';
import type { Job } from './formats/job';
import { writeJson } from './formats/json';
import { writePng } from './formats/png';
import { describeSymbols, writeText } from './formats/text';
import { drawTileset, layOut, writeTiledMap } from './formats/tiled';
import { holdsMod } from './mod-search';
import { BASE_HELP, openMod } from './open-mod';
import { type Output, writeFiles, writeToStdout } from './output';
import { makeSprites, naturalSize } from './pictures';
import { isSignedPng, signPng } from './png-chunks';
import { createProgress } from './progress';

const EXTENSIONS = { png: '.png', json: '.json', text: '.txt', tiled: '.tmj' };
type OutputFormat = keyof typeof EXTENSIONS;

const OPTIONS = {
  out: { type: 'string', short: 'o' },
  format: { type: 'string', short: 'f' },
  seed: { type: 'string', short: 's' },
  width: { type: 'string', short: 'w' },
  length: { type: 'string', short: 'l' },
  'clear-rows': { type: 'string' },
  'clear-lane': { type: 'boolean' },
  'tile-size': { type: 'string' },
  base: { type: 'string' },
  quiet: { type: 'boolean', short: 'q' },
} as const;

const MAX_PIXELS = 100_000_000;
const MAX_TILE_SIZE = 256;

export const generate: Command = {
  help: `Usage: ski-gen generate [folder] [options]

Grows a slope from the mod in a folder, or from the default mod.

Options:
  -o, --out <file>    Where to write it. Without this, it is printed
  -f, --format <f>    png, json, text or tiled. By default the file's ending says which:
                      .png, .json, .txt or .tmj. A Tiled map gets a tileset picture beside it
  -s, --seed <text>   The same seed always gives the same slope (default: 1)
  -w, --width <n>     Tiles across, up to ${skiGenLimits.width} (default: 7)
  -l, --length <n>    Rows (default: 100)
  --clear-rows <n>    Rows of bare ground at the top (default: 16)
  --clear-lane        Keep a way through, as a ride does
  --tile-size <n>     Pixels a tile, up to ${MAX_TILE_SIZE} (default: as in the ground's picture)
  ${BASE_HELP}
  -q, --quiet         Print nothing but the slope and errors

Examples:
  ski-gen generate my-mod --out slope.png
  ski-gen generate --seed powder --width 40 --length 30`,
  run,
};

async function run(args: string[]): Promise<number> {
  const { folder, values } = readArguments(args, OPTIONS);
  const { seed = '1', 'clear-lane': clearLane = false, quiet } = values;
  const out = values.out === '-' ? undefined : values.out;
  const format = chooseFormat(values.format, out);
  const { tiles: maxTiles, width: maxWidth } = skiGenLimits;
  const width = readWhole(values, 'width', 1, maxWidth) ?? defaultSlopeOptions.width;
  const length = readWhole(values, 'length', 1, Math.floor(maxTiles / width)) ?? 100;
  const clearRows = readWhole(values, 'clear-rows', 0, maxTiles) ?? defaultSlopeOptions.clearRows;
  const tileSize = readWhole(values, 'tile-size', 1, MAX_TILE_SIZE);

  const mod = openMod(folder, values.base);
  const warnings = [...mod.warnings];
  const progress = createProgress('Growing the slope:');
  const options = { mod, seed, width, length, clearRows, clearLane };
  const job = { mod, options, warnings, progress: quiet ? () => {} : progress.update };
  const outputs = planOutputs(job, format, out ?? '', tileSize);
  if (!quiet) printProblems('warning', warnings);
  if (!quiet && folder === undefined && holdsMod('.')) {
    console.error(`The mod in this folder is not used. To use it: ${programName()} generate .`);
  }

  await (out ? writeFiles(outputs) : writeToStdout(outputs[0].pieces)).finally(progress.finish);
  if (quiet) return 0;
  if (format === 'text') console.error(describeSymbols(mod));
  const names = outputs.map(({ path }) => printable(path)).join(' and ');
  if (out) console.log(`Wrote ${names}: ${width} × ${length} tiles, seed ${printable(seed)}.`);
  return 0;
}

function chooseFormat(named: string | undefined, out: string | undefined): OutputFormat {
  if (out === '') throw misuse('--out needs a value.');
  const ending = out ? extname(out).toLowerCase() : EXTENSIONS.text;
  const format = (Object.keys(EXTENSIONS) as OutputFormat[]).find((candidate) =>
    named === undefined ? EXTENSIONS[candidate] === ending : candidate === named.toLowerCase(),
  );
  if (!format && named === undefined) {
    throw misuse("end the file's name in .png, .json, .txt or .tmj, or give --format.");
  }
  if (!format)
    throw misuse(`--format must be png, json, text or tiled, got ${JSON.stringify(named)}.`);
  if (!out && (format === 'tiled' || (format === 'png' && process.stdout.isTTY))) {
    throw misuse(`--format ${format} needs a file, as in: --out slope${EXTENSIONS[format]}`);
  }
  return format;
}

function planOutputs(job: Job, format: OutputFormat, path: string, tileSize?: number): Output[] {
  if (format === 'text') return [{ path, pieces: writeText(job) }];
  if (format === 'json') return [{ path, pieces: writeJson(job) }];

  const { mod, options, warnings } = job;
  const { columns, rows } = layOut(mod);
  const size = tileSize ?? naturalSize(mod);
  const cells = format === 'png' ? options.width * options.length : 0;
  checkPixels(Math.max(cells, columns * rows), size);
  const sprites = makeSprites(mod, size, warnings);
  if (format === 'png') return [{ path, pieces: writePng(job, sprites) }];

  const image = `${path.slice(0, path.length - extname(path).length)}.tileset.png`;
  const tileset = drawTileset(mod, sprites);
  checkReplaceable(image, tileset);
  return [
    { path, pieces: writeTiledMap(job, size, basename(image)) },
    { path: image, pieces: [signPng(tileset)] },
  ];
}

function checkPixels(cells: number, size: number): void {
  if (cells * size * size <= MAX_PIXELS) return;
  const fits = Math.floor(Math.sqrt(MAX_PIXELS / cells));
  throw misuse(
    `a picture may have 100 million pixels. Make it smaller, or add --tile-size ${fits}.`,
  );
}

/** Nobody named the tileset's file, so it is replaced only if no one's work is lost with it. */
function checkReplaceable(path: string, tileset: Buffer): void {
  if (!statSync(path, { throwIfNoEntry: false })?.isFile()) return;
  const found = readFileSync(path);
  if (isSignedPng(found) || found.equals(tileset)) return;
  const mend = 'Move or delete it, or give the map another name.';
  throw new Error(`${printable(path)} is not as ski-gen wrote it, and is left as it is. ${mend}`);
}
