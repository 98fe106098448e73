// Folders outside the checkout, and programs run in them as a user would run them.
import { spawn } from 'node:child_process';
import { mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { afterAll } from 'vitest';
import { root } from '../workspace';

/** What the test runner and its package manager set. NODE_PATH leads back into the checkout. */
const INHERITED =
  /^(NODE_PATH|NODE_ENV|FORCE_COLOR|VITEST.*|p?npm_config_(local_prefix|package|verify_deps_before_run))$/i;

/** A new folder, removed after the tests of this file. */
export function useScratch(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), 'hillock-release-')));
  afterAll(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function createProject(folder: string): string {
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, 'package.json'), '{ "name": "game", "private": true }');
  return folder;
}

export function npmInstall(project: string, ...specifiers: string[]): Promise<string> {
  const flags = ['--prefer-offline', '--no-audit', '--no-fund'];
  return run(project, 'npm', ['install', ...flags, ...specifiers]);
}

/** Lets `project` import the package that is in `folder`, without installing it again. */
export function link(project: string, name: string, folder: string): void {
  const path = join(project, 'node_modules', name);
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(realpathSync(folder), path, 'junction');
}

/** The path of a command that the workspace in `folder` installs. */
export function tool(name: string, folder = '.ci'): string {
  return join(root, folder, 'node_modules', '.bin', name);
}

/** Gives what the program printed. If it fails, so does this, with all of its output. */
export function run(
  cwd: string,
  program: string,
  args: string[],
  { env = {}, seconds = 540 }: { env?: Record<string, string>; seconds?: number } = {},
): Promise<string> {
  const inherited = Object.entries(process.env).filter(([name]) => !INHERITED.test(name));
  const path = process.env.PATH?.split(delimiter).filter((folder) => !folder.startsWith(root));
  const child = spawn(program, args, {
    cwd,
    env: { ...Object.fromEntries(inherited), PATH: path?.join(delimiter), NO_COLOR: '1', ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: seconds * 1000,
    // On Windows, npm and its like are batch files.
    shell: process.platform === 'win32' && program !== 'node',
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  return new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => {
      if (code === 0) return resolve(output.stdout);
      const command = [program, ...args].join(' ');
      reject(
        new Error(`${command} ended with ${code ?? signal}:\n${output.stdout}${output.stderr}`),
      );
    });
  });
}

/** The files that git tracks or would track, relative to the checkout. */
export async function listFiles(): Promise<string[]> {
  const list = async (...flags: string[]) =>
    (await run(root, 'git', ['ls-files', '-z', ...flags])).split('\0').filter(Boolean);
  const deleted = await list('--deleted');
  const files = await list('--cached', '--others', '--exclude-standard');
  return files.filter((file) => !deleted.includes(file));
}
