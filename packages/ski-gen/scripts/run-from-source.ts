// `pnpm ski-gen` in this repository. pnpm starts scripts in the root, but the paths that a person
// types mean the folder they are standing in.
export {};

process.chdir(process.env.INIT_CWD ?? '.');
await import('../src/cli/index');
