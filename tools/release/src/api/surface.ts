import { join, posix } from "node:path";
import ts from "typescript";
import type { Package } from "../packages.ts";
import { describe, type Scope } from "./describe.ts";
import { programOf } from "./program.ts";

const { Alias, Type, Value } = ts.SymbolFlags;

/** Each package's public API, as lines, read from the built declarations that its `exports` point to. */
export function surfaces(packages: Package[]): Map<string, string[]> {
  const entries = packages.flatMap(({ name, folder, exports }) =>
    Object.entries(exports)
      // `internal` is for the SDK alone.
      .filter(([subpath]) => subpath !== "./internal")
      .map(([subpath, target]) => ({
        owner: name,
        folder,
        specifier: posix.join(name, subpath),
        file: typeof target === "string" ? undefined : join(folder, target.import.types),
      })),
  );
  const program = programOf(entries.flatMap(({ file }) => file ?? []));
  const checker = program.getTypeChecker();

  function exportsOf(file: string): [name: string, symbol: ts.Symbol][] {
    const source = program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    if (!module) throw new Error(`${file} is missing or exports nothing. Run npm run build.`);
    return checker
      .getExportsOfModule(module)
      .map((symbol) => [symbol.name, symbol.flags & Alias ? checker.getAliasedSymbol(symbol) : symbol]);
  }

  const fileOf = (symbol: ts.Symbol): string => symbol.declarations?.[0]?.getSourceFile().fileName ?? "";
  const exported = entries.flatMap(({ file }) => (file ? exportsOf(file) : []));
  const names = new Map(exported.map(([name, symbol]) => [symbol, name]));
  const scope: Scope = {
    checker,
    publicName: (symbol) => names.get(symbol),
    isOurs: (symbol) => !fileOf(symbol).includes("/node_modules/"),
  };

  function linesOf(name: string, symbol: ts.Symbol, folder: string): string[] {
    const declaredHere = fileOf(symbol).startsWith(`${folder.replaceAll("\\", "/")}/`);
    const lines: string[] = [];
    if (symbol.flags & Type) {
      const type = checker.getDeclaredTypeOfSymbol(symbol);
      lines.push(`type ${name}`, ...(declaredHere ? describe(scope, `type ${name}`, type, true) : []));
    }
    if (symbol.flags & Value) {
      const type = checker.getTypeOfSymbol(symbol);
      const own = type.getSymbol() === symbol;
      lines.push(`value ${name}`, ...(declaredHere ? describe(scope, `value ${name}`, type, own) : []));
    }
    return lines;
  }

  const result = new Map(packages.map(({ name }): [string, string[]] => [name, []]));
  for (const { owner, folder, specifier, file } of entries) {
    const lines = file ? exportsOf(file).flatMap(([name, symbol]) => linesOf(name, symbol, folder)) : [];
    result.get(owner)?.push(specifier, ...[...new Set(lines)].sort().map((line) => `${specifier} ${line}`));
  }
  return result;
}
