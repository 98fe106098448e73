// Paths are only ever text here: nothing in this package's root entry opens a file.

/** What a file is to a mod, going by its path alone. */
export function fileRole(path: string): 'json' | 'picture' | 'misnamed' | undefined {
  if (splitPath(path).some((part) => part[0] === '.' && part !== '..')) return undefined;
  if (/\.json$/i.test(path)) return 'json';
  if (/\.png$/i.test(path)) return 'picture';
  return /\.json\.(txt|rtf)$/i.test(path) ? 'misnamed' : undefined;
}

export function isInConfig(path: string): boolean {
  return /(^|[\\/])config[\\/]/i.test(path);
}

/** A file's name without folder or extension. */
export function entryName(path: string): string {
  return (splitPath(path).at(-1) as string).slice(0, -'.json'.length);
}

/** A picture's path inside `textures/`, or its bare name if it is in no such folder. */
export function pictureName(path: string): string {
  const parts = splitPath(path);
  const start = afterTextures(parts);
  return parts.slice(start > 0 ? start : -1).join('/');
}

/** What a typed `texture` names inside `textures/`, or nothing if it leads out of there. */
export function texturePath(typed: string): string | undefined {
  const text = typed.trim();
  if (/^([\\/]|~[\\/]|[a-z][a-z\d+.-]*:)/i.test(text)) return undefined;
  const parts: string[] = [];
  // From `config/`, the way to the pictures does start with one step up.
  for (const part of splitPath(text.replace(/^\.\.[\\/]+(?=textures[\\/])/i, ''))) {
    if (part !== '..') parts.push(part);
    else if (parts.pop() === undefined) return undefined;
  }
  return parts.slice(afterTextures(parts)).join('/');
}

/** The form in which two names that Windows and macOS take for one file are equal. */
export function foldCase(name: string): string {
  return name.toLowerCase();
}

/** macOS stores `é` as two characters where others store one, so names are normalized. */
export function splitPath(path: string): string[] {
  const parts = path.normalize().split(/[\\/]/);
  return parts.filter((part) => part !== '' && part !== '.');
}

/** The index of the part after the last `textures` folder, or 0 if there is none. */
function afterTextures(parts: string[]): number {
  return parts.slice(0, -1).map(foldCase).lastIndexOf('textures') + 1;
}
