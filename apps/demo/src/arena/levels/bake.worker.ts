import { saveArenaMap } from '@hillock/arena';
import { type ArenaMapOptions, buildArenaMap } from '@hillock/arena/maps';
import type { Geometry } from '@hillock/physics';

// It posts the share that is done, again and again, and then the map's bytes or an error.
addEventListener('message', async ({ data }: MessageEvent<[Geometry, ArenaMapOptions]>) => {
  const [geometry, options] = data;
  try {
    const onProgress = (done: number): void => postMessage(done);
    postMessage(saveArenaMap(await buildArenaMap(geometry, { ...options, onProgress })));
  } catch (error) {
    postMessage(error);
  }
});
