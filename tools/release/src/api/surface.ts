import { join, posix } from "node:path";
import ts from "typescript";
import { declarationsOf, type Package } from "../packages.ts";
import { describe, type Scope } from "./describe.ts";
import { programOf } from "./program.ts";

const { Alias, Type, Value } = ts.SymbolFlags;

/** What each import path offers: for every export, such as `type Client`, the lines that describe it. */
export type Surface = Map<string, Map<string, string[]>>;

/** Whether a public type is cited by this name. If not, it is spelled out wherever it is used. */
export type Citable = (name: string) => boolean;

/**
 * Reads the built declarations that the packages' `exports` point to. An export is described as its importer
 * sees it, whichever package declares it.
 */
export function readSurface(packages: Package[]): (citable: Citable) => Surface {
  const paths = packages.flatMap(({ name, folder, exports = {} }) =>
    Object.entries(exports).map(([subpath, target]) => {
      const declarations = declarationsOf(target);
      return {
        owner: name,
        specifier: posix.join(name, subpath),
        file: declarations && join(folder, declarations),
      };
    }),
  );
  const program = programOf(paths.flatMap(({ file }) => file ?? []));
  const checker = program.getTypeChecker();
  const entries = paths.map((path) => ({
    ...path,
    exported: path.file ? exportsOf(program, path.file) : [],
  }));
  const names = new Map(entries.flatMap(({ exported }) => exported.map(([name, symbol]) => [symbol, name])));

  function scopeOf(owner: string, citable: Citable): Scope {
    const own = new Map(entries.flatMap((entry) => (entry.owner === owner ? entry.exported : [])));
    return {
      checker,
      isOurs,
      ownExport: (name) => own.get(name),
      publicName(symbol) {
        const name = names.get(symbol);
        return name && citable(name) ? name : undefined;
      },
    };
  }

  return (citable) =>
    new Map(
      entries.map(({ owner, specifier, exported }) => {
        const scope = scopeOf(owner, citable);
        const described = exported
          .flatMap(([name, symbol]) => meaningsOf(checker, name, symbol))
          .map(({ label, symbol, type, defining }): [string, string[]] => [
            label,
            isOurs(symbol) ? [...new Set(describe(scope, label, type, defining))].sort() : [],
          ]);
        return [specifier, new Map(described)];
      }),
    );
}

function exportsOf(program: ts.Program, file: string): [name: string, symbol: ts.Symbol][] {
  const checker = program.getTypeChecker();
  const source = program.getSourceFile(file);
  const module = source && checker.getSymbolAtLocation(source);
  if (!module) throw new Error(`${file} is missing or exports nothing. Run npm run build.`);
  return checker
    .getExportsOfModule(module)
    .map((symbol) => [symbol.name, symbol.flags & Alias ? checker.getAliasedSymbol(symbol) : symbol]);
}

interface Meaning {
  label: string;
  symbol: ts.Symbol;
  type: ts.Type;
  defining: boolean;
}

/** A name can be a type, a value or, like a class, both. */
function meaningsOf(checker: ts.TypeChecker, name: string, symbol: ts.Symbol): Meaning[] {
  const meanings: Meaning[] = [];
  if (symbol.flags & Type) {
    const type = checker.getDeclaredTypeOfSymbol(symbol);
    meanings.push({ label: `type ${name}`, symbol, type, defining: true });
  }
  if (symbol.flags & Value) {
    const type = checker.getTypeOfSymbol(symbol);
    const defining = type.getSymbol() === symbol || type.getConstructSignatures().length > 0;
    meanings.push({ label: `value ${name}`, symbol, type, defining });
  }
  return meanings;
}

function isOurs(symbol: ts.Symbol): boolean {
  return !symbol.declarations?.[0]?.getSourceFile().fileName.includes("/node_modules/");
}
