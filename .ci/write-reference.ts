import { join } from 'node:path';
import { Application, Converter, TSConfigReader } from 'typedoc';
import { entryPoints, root } from './workspace';

const forward = (path: string): string => path.replaceAll('\\', '/');

/** Builds the API reference with TypeDoc. */
export async function writeReference(folder: string): Promise<void> {
  const app = await Application.bootstrap(
    {
      name: 'Hillock',
      entryPoints: entryPoints.map((entry) => forward(entry.source)),
      tsconfig: join(root, 'tsconfig.json'),
      readme: 'none',
      navigationLinks: { Manual: process.env.HILLOCK_SITE_BASE ?? '/' },
      disableSources: true,
      // What a type inherits from three.js is for its own reference to tell.
      excludeExternals: true,
      // `pnpm typecheck` reports type errors.
      skipErrorChecking: true,
      validation: { notExported: false },
    },
    [new TSConfigReader()],
  );

  // TypeDoc names a module after its file, and users know it by what they import.
  app.converter.on(Converter.EVENT_RESOLVE_BEGIN, ({ project }) => {
    for (const module of project.children ?? []) {
      module.name = `@hillock/${module.name.replace('/src', '')}`;
    }
  });

  const project = await app.convert();
  if (project) {
    app.validate(project);
    await app.generateDocs(project, folder);
  }
  if (!project || app.logger.hasErrors()) throw new Error('TypeDoc failed.');
}
