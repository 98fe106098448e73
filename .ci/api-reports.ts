// API Extractor's report on each entry point of the built packages.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import {
  CompilerState,
  Extractor,
  ExtractorConfig,
  ExtractorLogLevel,
} from '@microsoft/api-extractor';
import { type EntryPoint, entryPoints, root } from './workspace';

export const reportFolder: string = join(root, '.ci', 'api');

export function reportName({ specifier }: EntryPoint): string {
  return `${specifier.replace('@hillock/', '').replace('/', '.')}.api.md`;
}

/** Writes every report into `folder`. */
export function writeApiReports(folder: string): void {
  mkdirSync(folder, { recursive: true });
  const configs = entryPoints.map((entry) => configure(entry, folder));
  const compilerState = CompilerState.create(configs[0], {
    additionalEntryPoints: entryPoints.map((entry) => entry.types),
  });
  for (const config of configs) {
    const { succeeded } = Extractor.invoke(config, {
      compilerState,
      localBuild: true,
      messageCallback(message) {
        message.handled = message.logLevel !== ExtractorLogLevel.Error;
      },
    });
    if (!succeeded) throw new Error(`API Extractor failed on ${config.mainEntryPointFilePath}`);
  }
}

function configure(entry: EntryPoint, folder: string): ExtractorConfig {
  const silent = { default: { logLevel: ExtractorLogLevel.None } };
  const compilerOptions = {
    target: 'ES2022',
    module: 'NodeNext',
    strict: true,
    skipLibCheck: true,
    types: [],
  };
  return ExtractorConfig.prepare({
    configObjectFullPath: undefined,
    packageJsonFullPath: join(entry.owner.folder, 'package.json'),
    configObject: {
      projectFolder: entry.owner.folder,
      mainEntryPointFilePath: entry.types,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { compilerOptions, files: [entry.types] } },
      apiReport: {
        enabled: true,
        reportFileName: reportName(entry),
        reportFolder: folder,
        reportTempFolder: folder,
        // A type that an export mentions is part of the promise, whether or not it has a name.
        includeForgottenExports: true,
      },
      messages: {
        compilerMessageReporting: { default: { logLevel: ExtractorLogLevel.Error } },
        extractorMessageReporting: silent,
        tsdocMessageReporting: silent,
      },
    },
  });
}
