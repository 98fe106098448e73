import { type Job, objectList, opened, type Pieces, tileList } from './job';

/** What `generateSlope` returns, with the seed and the names that its indices stand for. */
export function* writeJson(job: Job): Pieces {
  const { seed, width, length } = job.options;
  const tileKinds = job.mod.tiles.map(({ name }) => name);
  const objectKinds = job.mod.objects.map(({ name }) => name);
  yield `${opened({ seed, width, length, tileKinds, objectKinds })},\n"tiles":[`;
  yield* tileList(job, 0);
  yield '],\n"objects":[';
  yield* objectList(job, ({ kind, x, y }) => `{"kind":${kind},"x":${x},"y":${y}}`);
  yield ']}\n';
}
