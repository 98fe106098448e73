// The architecture as rules over syntax: who may import what, and what a simulation may not use.
import { posix } from 'node:path';
import ts from 'typescript';

const SIMULATIONS = ['core', 'physics', 'koth-hill', 'rounds', 'navigation', 'ski-gen', 'arena'];
const ARENA_PARTS = ['physics', 'koth-hill', 'rounds', 'navigation'];

/** Folders of a package's src that serve one host, and what each may import beyond the root's. */
const HOST_IMPORTS: Record<string, RegExp> = {
  three: /^three($|\/)/,
  webgpu: /^three($|\/)/,
  gltf: /^@gltf-transform\//,
  tiled: /^(?!node:|@hillock)/,
  bake: /^(recast-navigation|@recast-navigation|navcat)($|\/)/,
  maps: /^@hillock\/navigation\/bake$/,
  client: /^@colyseus\//,
  dom: /^$/,
  node: /^(?!@hillock)/,
  cli: /^(node:|[^@])/,
};
const ROOT_LIBRARIES =
  /^gl-matrix($|\/)|^(jsonc-parser|fflate)$|^@hillock\/core(\/internal|\/rollback)?$/;
const RIVALS =
  /^(@dimforge\/|easystarjs|pathfinding|ngraph\.|l1-path-finder|three\.quarks|three-mesh-bvh)/;
const HOST_GLOBALS = ['window', 'document', 'navigator', 'localStorage', 'process', 'Buffer'];

/** The members of Math that the language defines to the last bit. */
const EXACT_MATH =
  /^(abs|ceil|clz32|floor|fround|imul|max|min|round|sign|sqrt|trunc|[A-Z][A-Z0-9_]*)$/;
const EXACT_VECTOR =
  /^(add|subtract|sub|multiply|mul|divide|div|scale|scaleAndAdd|negate|min|max|floor|ceil|copy|set|zero|dot|cross|lerp|length|len|squaredLength|sqrLen|distance|dist|squaredDistance|sqrDist|normalize|exactEquals)$/;
const CLOCKS_AND_LOCALES = ['Date', 'performance', 'Intl', 'crypto'];

/** What is wrong with the source file at `path`, which is relative to the repository. */
export function findViolations(path: string, text: string): string[] {
  const [area, name, , folder] = path.split('/');
  const file = ts.createSourceFile(path, text, ts.ScriptTarget.Latest, true);
  const host = Object.hasOwn(HOST_IMPORTS, folder) ? folder : undefined;
  const isLibrary = area === 'packages';
  const isSimulation = isLibrary && !host && SIMULATIONS.includes(name);
  const declared = declaredNames(file);
  const violations: string[] = [];

  function visit(node: ts.Node): void {
    const specifier = importedBy(node);
    const global = isReference(node) && !declared.has(node.text) ? node.text : '';
    const problem =
      (specifier !== undefined && importProblem(path, specifier, host)) ||
      (isLibrary && libraryProblem(node, host ? '' : global)) ||
      (isSimulation && simulationProblem(node, global));
    if (problem) {
      const { line } = file.getLineAndCharacterOfPosition(node.getStart());
      violations.push(`${path}:${line + 1}: ${problem}`);
    }
    ts.forEachChild(node, visit);
  }
  visit(file);
  return violations;
}

function importProblem(path: string, specifier: string, host?: string): string | false {
  const [area, name] = path.split('/');
  if (specifier.startsWith('.')) {
    const [toArea, toName, , toFolder] = posix.join(posix.dirname(path), specifier).split('/');
    if (toArea !== area || toName !== name) return `${specifier} is outside ${name}`;
    if (area === 'apps') return false;
    return !host && Object.hasOwn(HOST_IMPORTS, toFolder) && `the root entry loads /${toFolder}`;
  }
  if (area === 'apps') {
    if (specifier === '@hillock/core/internal') return 'apps use only what users can';
    return name !== 'bench' && RIVALS.test(specifier) && `only benchmarks may import ${specifier}`;
  }
  const allowed =
    ROOT_LIBRARIES.test(specifier) ||
    (host !== undefined && HOST_IMPORTS[host].test(specifier)) ||
    (name === 'arena' && ARENA_PARTS.some((part) => specifier === `@hillock/${part}`));
  return !allowed && `${name} may not import ${specifier} here`;
}

function libraryProblem(node: ts.Node, global: string): string | false {
  // Colyseus is extended by subclassing.
  const isSubclass = ts.isClassLike(node) && node.getSourceFile().text.includes("'@colyseus/");
  if (ts.isClassLike(node) && !isSubclass)
    return 'packages are plain data and functions, with no classes';
  const isTopLevel = ts.isVariableStatement(node) && ts.isSourceFile(node.parent);
  if (isTopLevel && !(node.declarationList.flags & ts.NodeFlags.Const)) {
    return 'a variable of a module is shared by every state';
  }
  if (ts.isIdentifier(node) && node.text === 'setMatrixArrayType') {
    return 'setMatrixArrayType changes gl-matrix for everyone';
  }
  return HOST_GLOBALS.includes(global) && `the root entry may not touch ${global}`;
}

function simulationProblem(node: ts.Node, global: string): string | false {
  const { AsteriskAsteriskToken, AsteriskAsteriskEqualsToken } = ts.SyntaxKind;
  if (node.kind === AsteriskAsteriskToken || node.kind === AsteriskAsteriskEqualsToken) {
    return '** differs between engines';
  }
  if (CLOCKS_AND_LOCALES.includes(global) || global === 'globalThis')
    return `${global} is not repeatable`;
  if (ts.isPropertyAccessExpression(node) && /locale/i.test(node.name.text)) {
    return `${node.name.text} depends on the locale`;
  }
  if (ts.isImportDeclaration(node) && importedBy(node)?.startsWith('gl-matrix')) {
    return !importsOnlyVectors(node) && 'of gl-matrix, only { vec2, vec3 } are repeatable';
  }
  const exact = global === 'Math' ? EXACT_MATH : /^vec[23]$/.test(global) ? EXACT_VECTOR : null;
  if (!exact) return false;
  const member = ts.isPropertyAccessExpression(node.parent) ? node.parent.name.text : '';
  return !exact.test(member) && `${node.parent.getText().slice(0, 40)} is not repeatable`;
}

function importsOnlyVectors({ importClause }: ts.ImportDeclaration): boolean {
  if (importClause?.isTypeOnly) return true;
  const bindings = importClause?.namedBindings;
  if (!bindings || importClause.name || !ts.isNamedImports(bindings)) return false;
  return bindings.elements.every((part) => part.isTypeOnly || /^vec[23]$/.test(part.getText()));
}

function importedBy(node: ts.Node): string | undefined {
  let specifier: ts.Node | undefined;
  if (ts.isImportDeclaration(node) || ts.isExportDeclaration(node))
    specifier = node.moduleSpecifier;
  else if (ts.isImportTypeNode(node)) specifier = (node.argument as ts.LiteralTypeNode).literal;
  else if (ts.isCallExpression(node) && /^(import|require)$/.test(node.expression.getText())) {
    specifier = node.arguments[0];
  }
  return specifier && ts.isStringLiteralLike(specifier) ? specifier.text : undefined;
}

/** Whether `node` uses a value by name, as against naming a property, an import or a type. */
function isReference(node: ts.Node): node is ts.Identifier {
  if (!ts.isIdentifier(node)) return false;
  const parent = node.parent as ts.Node & { name?: ts.Node; propertyName?: ts.Node };
  if (ts.isShorthandPropertyAssignment(parent)) return true;
  return parent.name !== node && parent.propertyName !== node && !ts.isTypeReferenceNode(parent);
}

function declaredNames(file: ts.SourceFile): Set<string> {
  const names = new Set<string>();
  (function collect(node: ts.Node): void {
    const declares =
      ts.isVariableDeclaration(node) || ts.isParameter(node) || ts.isBindingElement(node);
    if (declares && ts.isIdentifier(node.name)) names.add(node.name.text);
    ts.forEachChild(node, collect);
  })(file);
  return names;
}
