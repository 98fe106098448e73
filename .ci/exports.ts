// Every export of every entry point, traced to its declaration in the source.
import { join, relative } from 'node:path';
import ts from 'typescript';
import { entryPoints, root } from './workspace';

export interface Export {
  name: string;
  specifier: string;
  symbol: ts.Symbol;
  /** Where it is declared, from the top folder, with forward slashes. */
  file: string;
  comment: string;
}

export function listExports(): { exports: Export[]; checker: ts.TypeChecker } {
  const { config } = ts.readConfigFile(join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, root);
  const program = ts.createProgram(
    entryPoints.map(({ source }) => source),
    options,
  );
  const checker = program.getTypeChecker();
  const exports = entryPoints.flatMap(({ specifier, source }) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(source) as ts.SourceFile);
    return checker.getExportsOfModule(module as ts.Symbol).map((exported) => {
      const isAlias = exported.flags & ts.SymbolFlags.Alias;
      const symbol = isAlias ? checker.getAliasedSymbol(exported) : exported;
      const path = symbol.declarations?.[0].getSourceFile().fileName ?? source;
      const file = relative(root, path).replaceAll('\\', '/');
      const comment = ts.displayPartsToString(symbol.getDocumentationComment(checker));
      return { name: exported.name, specifier, symbol, file, comment };
    });
  });
  return { exports, checker };
}
