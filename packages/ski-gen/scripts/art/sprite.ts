import { PNG } from 'pngjs';

/** A picture as rows of letters, and the `#rrggbb` or `#rrggbbaa` colour of each. A dot is clear. */
export interface Sprite {
  readonly palette: Readonly<Record<string, string>>;
  readonly rows: string;
}

export function encodeSprite({ palette, rows }: Sprite): Buffer {
  const lines = rows.trim().split(/\s+/);
  if (lines.some((line) => line.length !== lines.length)) throw new Error(`Not square:${rows}`);
  const colors = [...lines.join('')].map((letter) =>
    letter === '.' ? '00000000' : palette[letter].slice(1).padEnd(8, 'f'),
  );
  const png = new PNG({ width: lines.length, height: lines.length });
  png.data = Buffer.from(colors.join(''), 'hex');
  // Unfiltered rows of a few colours pack smallest, and the default mod's bytes ship in code.
  return PNG.sync.write(png, { filterType: 0, deflateStrategy: 0 });
}
