// Code samples, links and headings, read as GitHub reads them.
import { posix } from 'node:path';
import GithubSlugger from 'github-slugger';
import { marked, type Token } from 'marked';
import { listFiles } from './scratch';

export interface Block {
  /** What follows the opening fence: `ts`, `ts browser`, `json`. */
  language: string;
  code: string;
  /** The line of the opening fence. */
  line: number;
}

/** Every page that is written for people. */
export async function listPages(): Promise<string[]> {
  return (await listFiles()).filter((file) => file.endsWith('.md') && !file.endsWith('.api.md'));
}

export function blocksOf(page: string): Block[] {
  const fences = page
    .split('\n')
    .flatMap((text, at) => (/^[\s>]*(```|~~~)/.test(text) ? at + 1 : []));
  return tokensOf(page)
    .filter((token) => token.type === 'code' && token.codeBlockStyle !== 'indented')
    .map((token, index) => {
      const { lang = '', text } = token as Token & { lang?: string; text: string };
      return { language: lang, code: text, line: fences[index * 2] };
    });
}

/** The links of `page` that lead to none of `files`, or to a heading that is not there. */
export function findBrokenLinks(
  page: string,
  files: string[],
  read: (page: string) => string,
): string[] {
  return linksOf(read(page)).filter((link) => {
    if (/^([a-z]+:|\/\/)/i.test(link)) return false;
    const [path, anchor] = link.split('#').map(decodeURIComponent);
    const from = path.startsWith('/') ? '.' : posix.dirname(page);
    const target = path ? posix.join(from, path).replace(/\/$/, '') : page;
    if (!files.some((file) => target === '.' || `${file}/`.startsWith(`${target}/`))) return true;
    return anchor && target.endsWith('.md') && !anchorsOf(read(target)).includes(anchor);
  });
}

function linksOf(page: string): string[] {
  return tokensOf(page).flatMap((token) => {
    if (token.type === 'link' || token.type === 'image') return token.href;
    return token.type === 'html' ? attributes(token.raw, 'href|src') : [];
  });
}

function anchorsOf(page: string): string[] {
  const slugger = new GithubSlugger();
  return tokensOf(page).flatMap((token) => {
    if (token.type === 'heading') return slugger.slug(plainText(token));
    return token.type === 'html' ? attributes(token.raw, 'id|name') : [];
  });
}

function tokensOf(page: string): Token[] {
  const tokens: Token[] = [];
  marked.walkTokens(marked.lexer(page), (token) => void tokens.push(token));
  return tokens;
}

function attributes(html: string, names: string): string[] {
  return [...html.matchAll(new RegExp(`\\b(?:${names})="([^"]*)"`, 'g'))].map((match) => match[1]);
}

function plainText(token: Token): string {
  if ('tokens' in token && token.tokens) return token.tokens.map(plainText).join('');
  return 'text' in token ? token.text : '';
}
