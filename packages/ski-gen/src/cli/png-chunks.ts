// What pngjs leaves to us: passing over what browsers pass over, and signing a file that we wrote.
import { crc32, inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';

const SIGNATURE_BYTES = 8;
/** A chunk is its length, its type, its data and a CRC. All but the data take 4 bytes. */
const FRAME_BYTES = 12;
const PIXEL_CHUNKS = ['IHDR', 'PLTE', 'tRNS', 'IDAT'];
const INTERLACE_OFFSET = 28;
/** Four channels of 16 bits. */
const MAX_PIXEL_BYTES = 8;

/** Decodes a PNG whose header has been measured. Nothing but the chunks of its pixels counts. */
export function decodePng(bytes: Uint8Array, [width, height]: [number, number]): PNG {
  const file = Buffer.from(bytes);
  const chunks: Buffer[] = [];
  for (let at = SIGNATURE_BYTES; at + FRAME_BYTES <= file.length; ) {
    const chunk = file.subarray(at, at + FRAME_BYTES + file.readUInt32BE(at));
    // A second header could claim any size.
    if (typeOf(chunk) === 'IEND' || (typeOf(chunk) === 'IHDR' && chunks.length > 0)) break;
    if (PIXEL_CHUNKS.includes(typeOf(chunk))) chunks.push(chunk);
    at += chunk.length;
  }
  if (file[INTERLACE_OFFSET] !== 0) {
    // pngjs unpacks an interlaced picture without a limit, and this throws past one.
    const packed = chunks.filter((chunk) => typeOf(chunk) === 'IDAT').map(dataOf);
    inflateSync(Buffer.concat(packed), { maxOutputLength: (width + 1) * height * MAX_PIXEL_BYTES });
  }
  const signature = file.subarray(0, SIGNATURE_BYTES);
  return PNG.sync.read(Buffer.concat([signature, ...chunks, makeChunk('IEND', '')]));
}

/** Adds a comment that holds the file's checksum, so that any later edit shows. */
export function signPng(png: Buffer): Buffer {
  const body = png.subarray(0, -FRAME_BYTES);
  return Buffer.concat([body, endingFor(body)]);
}

/** Whether a file is just as `signPng` left it. */
export function isSignedPng(file: Buffer): boolean {
  const { length } = endingFor(Buffer.alloc(0));
  return file.subarray(-length).equals(endingFor(file.subarray(0, -length)));
}

function endingFor(body: Buffer): Buffer {
  const sum = crc32(body).toString(16).padStart(8, '0');
  return Buffer.concat([makeChunk('tEXt', `Comment\0ski-gen ${sum}`), makeChunk('IEND', '')]);
}

function typeOf(chunk: Buffer): string {
  return chunk.toString('latin1', 4, 8);
}

function dataOf(chunk: Buffer): Buffer {
  return chunk.subarray(8, -4);
}

function makeChunk(type: string, text: string): Buffer {
  const chunk = Buffer.alloc(FRAME_BYTES + text.length);
  chunk.writeUInt32BE(text.length);
  chunk.write(type + text, 4, 'latin1');
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4);
  return chunk;
}
