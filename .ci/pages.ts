// Copies some of the manual's pages elsewhere, for a tarball or the site, and mends their links.
import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import hostedGitInfo from 'hosted-git-info';
import { root } from './workspace';

/** Where each page goes, by its path in the repository. */
export type Places = Map<string, string>;

/** A fenced block, or code in a line, is matched only so that it is passed over. */
const CODE_OR_LINK = /^```[\s\S]*?^```|`[^`\n]*`|(!?)\[((?:[^[\]`]|`[^`\n]*`)*)\]\(([^)\s]+)\)/gm;

/** The address of `origin`, if git knows one on a host that people can browse. */
export function findRepository(): hostedGitInfo | undefined {
  const args = ['config', '--default=', '--get', 'remote.origin.url'];
  const found = hostedGitInfo.fromUrl(
    execFileSync('git', args, { cwd: root, encoding: 'utf8' }).trim(),
  );
  // Made again from its names, so that no password in the remote's address is ever published.
  return found && hostedGitInfo.fromUrl(found.shortcut());
}

/** The files of the repository that a page links to or shows. */
export function listTargets(page: string): string[] {
  const links = [...readFileSync(join(root, page), 'utf8').matchAll(CODE_OR_LINK)];
  return links.flatMap(([, , , link]) => (link && isLocal(link) ? resolve(page, link).path : []));
}

/**
 * Copies the pages into `folder`, with their pictures. A link to a file that stays behind leads to
 * the repository, or is left as plain text where that has no address.
 */
export function copyPages(places: Places, folder: string): void {
  const repository = findRepository();
  for (const [page, place] of places) {
    const from = (path: string): string => posix.relative(posix.dirname(place), path);
    const mend = (whole: string, picture: string, text: string, link?: string): string => {
      if (!link || !isLocal(link)) return whole;
      const { path, anchor } = resolve(page, link);
      if (picture) {
        cpSync(join(root, path), join(folder, path));
        return `![${text}](./${from(path)})`;
      }
      const copy = places.get(path) ?? places.get(posix.join(path, 'README.md'));
      if (copy) return `[${text}](./${from(copy)}${anchor})`;
      return repository ? `[${text}](${repository.browse(path)}${anchor})` : text;
    };
    mkdirSync(dirname(join(folder, place)), { recursive: true });
    writeFileSync(
      join(folder, place),
      readFileSync(join(root, page), 'utf8').replace(CODE_OR_LINK, mend),
    );
  }
}

function isLocal(link: string): boolean {
  return !/^([a-z]+:|\/\/|#)/i.test(link);
}

function resolve(page: string, link: string): { path: string; anchor: string } {
  const [path, anchor] = link.split('#');
  return { path: posix.join(posix.dirname(page), path), anchor: anchor ? `#${anchor}` : '' };
}
