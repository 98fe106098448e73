import { saveArenaMap } from '@hillock/arena';
import { type ArenaMapOptions, buildArenaMap } from '@hillock/arena/maps';
import type { Geometry } from '@hillock/physics';

addEventListener('message', async ({ data }: MessageEvent<[Geometry, ArenaMapOptions]>) => {
  try {
    const map = await buildArenaMap(data[0], {
      ...data[1],
      onProgress: (done) => postMessage(done),
    });
    postMessage(saveArenaMap(map));
  } catch (error) {
    postMessage(error);
  }
});
