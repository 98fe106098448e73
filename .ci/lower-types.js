// Rewrites the declarations in ./dist so that TypeScript 5.0 reads them, with the same meaning in
// later versions. Plain JavaScript, since an install from git runs it too.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const REWRITES = [
  // Typed arrays take a type argument from 5.7 on, and `of` gives the right type in every version.
  [/\b(\w+\d\w*Array)<ArrayBuffer>/g, 'ReturnType<typeof $1.of>'],
  [/\b(\w+\d\w*Array)<ArrayBufferLike>/g, '$1'],
  // NoInfer is from 5.4. A lookup that waits for the type stops inference in the same way.
  [/\bNoInfer<(\w+(?:<\w+>)?)>/g, '[$1][$1 extends unknown ? 0 : never]'],
];

for (const name of readdirSync('dist', { recursive: true })) {
  if (!/\.d\.c?ts$/.test(name)) continue;
  const file = join('dist', name);
  const text = readFileSync(file, 'utf8');
  writeFileSync(
    file,
    REWRITES.reduce((lowered, rewrite) => lowered.replace(...rewrite), text),
  );
}
