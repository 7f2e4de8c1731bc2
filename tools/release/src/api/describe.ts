import ts from "typescript";

/** What describing a type needs to know of the program around it. */
export interface Scope {
  checker: ts.TypeChecker;
  /** The name under which a symbol is public, if it is. */
  publicName(symbol: ts.Symbol): string | undefined;
  /** What the package that is being described exports under this name. */
  ownExport(name: string): ts.Symbol | undefined;
  isOurs(symbol: ts.Symbol): boolean;
}

const { NoTruncation, InTypeAlias, UseAliasDefinedOutsideCurrentScope } = ts.TypeFormatFlags;

/**
 * Spells out a type with one fact a line: each field, union member, parameter and result. So an addition only adds
 * lines, and whatever disappears or changes takes a line with it. A type with a public name is cited by that
 * name, except the one that we are `defining`.
 */
export function describe(scope: Scope, name: string, root: ts.Type, defining: boolean): string[] {
  const { checker } = scope;
  const text = (type: ts.Type): string =>
    checker.typeToString(type, undefined, NoTruncation | InTypeAlias | UseAliasDefinedOutsideCurrentScope);

  function linesOf(path: string, type: ts.Type, parents: ts.Type[]): string[] {
    if (parents.includes(type)) return [`${path}: (recursive)`];
    const next = (step: string, inner: ts.Type): string[] => linesOf(path + step, inner, [...parents, type]);

    // A caller who names no type gets the default.
    const fallback = type.isTypeParameter() && type.getDefault();
    if (fallback) return [`${path}: ${text(type)}`, ...next("", fallback)];
    if (checker.isArrayType(type)) {
      const step = type.symbol.name === "ReadonlyArray" ? "[readonly]" : "[]";
      return typeArguments(type).flatMap((item) => next(step, item));
    }
    const cited = parents.length === 0 && defining ? undefined : citation(type);
    if (cited) {
      const note = isNamesake(path, type, cited) ? " (another package's)" : "";
      return [
        `${path}: ${cited}${note}`,
        ...typeArguments(type).flatMap((each, i) => next(`<${i}>`, each)),
        ...(path.endsWith(">") ? interchangeableBases(type).flatMap((base) => next("", base)) : []),
      ];
    }
    // An open object with named fields is written as an intersection of two literals.
    const literal = (type.isIntersection() ? type.types[0] : type)?.getSymbol();
    const home = literal?.name === "__type" && homeOf(literal.declarations?.[0], type);
    if (home && path.replaceAll("?", "") !== `type ${home}`) return [`${path}: ${home}`];
    if (type.isUnion())
      return withBoolean(
        path,
        type.types.flatMap((member) => next("", member)),
      );
    if (type.isIntersection() && type.types.some((part) => !(part.flags & ts.TypeFlags.Object)))
      return [`${path}: ${text(type)}`];
    if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection))) return [`${path}: ${text(type)}`];
    if (checker.isTupleType(type)) return typeArguments(type).flatMap((each, i) => next(`[${i}]`, each));

    const members = [
      ...type.getProperties().flatMap((property) => propertyLines(path, property, next)),
      ...checker.getIndexInfosOfType(type).flatMap((index) => next(`[${text(index.keyType)}]`, index.type)),
      ...type.getCallSignatures().flatMap((signature) => signatureLines("", signature, next)),
      ...type.getConstructSignatures().flatMap((signature) => signatureLines(".new", signature, next)),
    ];
    return members.length > 0 ? members : [`${path}: {}`];
  }

  type Next = (step: string, type: ts.Type) => string[];

  function citation(type: ts.Type): string | undefined {
    const symbol = type.aliasSymbol ?? type.getSymbol();
    if (!symbol || symbol.name.startsWith("__")) return undefined;
    // `Record` and `Omit` are a library's names for shapes of our own.
    return scope.publicName(symbol) ?? (scope.isOurs(symbol) || type.aliasSymbol ? undefined : symbol.name);
  }

  /** Whether this package means another type by `name`. A parameter may take a base of that type, which is wider. */
  function isNamesake(path: string, type: ts.Type, name: string): boolean {
    const own = scope.ownExport(name);
    if (!own || own === (type.aliasSymbol ?? type.getSymbol())) return false;
    const meant = checker.getDeclaredTypeOfSymbol(own);
    const isParameter = /\$\d+\??$/.test(path);
    if (!checker.isTypeAssignableTo(meant, type)) return true;
    return !isParameter && !checker.isTypeAssignableTo(type, meant);
  }

  /** Where a public interface spells out this shape, such as `components.schemas.Project`. */
  function homeOf(declared: ts.Node | undefined, type?: ts.Type): string | undefined {
    const isWhole =
      declared &&
      ts.isIntersectionTypeNode(declared.parent) &&
      checker.getTypeAtLocation(declared.parent) === type;
    if (type?.isIntersection() && !isWhole) return undefined;
    const node = isWhole ? declared.parent : declared;
    if (node && ts.isInterfaceDeclaration(node) && !node.typeParameters) {
      const symbol = checker.getSymbolAtLocation(node.name);
      return symbol && scope.publicName(symbol);
    }
    if (!node || !(isWhole || ts.isTypeLiteralNode(node)) || !ts.isPropertySignature(node.parent))
      return undefined;
    const outer = homeOf(node.parent.parent);
    return outer && `${outer}.${checker.getSymbolAtLocation(node.parent.name)?.name}`;
  }

  /** The bases to which an interface adds only optional fields, so that either passes for the other. */
  function interchangeableBases(type: ts.Type): ts.Type[] {
    return (type.getBaseTypes() ?? []).filter((base) => checker.isTypeAssignableTo(base, type));
  }

  function typeArguments(type: ts.Type): readonly ts.Type[] {
    if (type.aliasSymbol && scope.publicName(type.aliasSymbol)) return type.aliasTypeArguments ?? [];
    const reference = type as ts.TypeReference;
    if (!reference.target) return [];
    // The compiler adds `this` after the declared ones.
    return checker.getTypeArguments(reference).slice(0, reference.target.typeParameters?.length ?? 0);
  }

  function propertyLines(path: string, property: ts.Symbol, next: Next): string[] {
    if (/^(~|#|__@|prototype$)/.test(property.name)) return [];
    const optional = property.flags & ts.SymbolFlags.Optional;
    const step = `.${property.name}${optional ? "?" : ""}`;
    if (!scope.isOurs(property)) return [`${path}${step}: (inherited)`];
    const type = checker.getTypeOfSymbol(property);
    // openapi-typescript lists every method and parameter that a path lacks.
    return optional && type.flags & ts.TypeFlags.Undefined ? [] : withoutUndefined(next(step, type), step);
  }

  function signatureLines(prefix: string, signature: ts.Signature, next: Next): string[] {
    const parameters = signature.parameters.map((parameter, index) => {
      const declaration = parameter.valueDeclaration as ts.ParameterDeclaration;
      const mark = declaration.dotDotDotToken ? "..." : checker.isOptionalParameter(declaration) ? "?" : "";
      return { name: `$${index + 1}${mark}`, required: !mark, type: checker.getTypeOfSymbol(parameter) };
    });
    const required = parameters.filter((each) => each.required).map((each) => each.name);
    return [
      ...parameters.flatMap(({ name, type }) => withoutUndefined(next(`${prefix}.${name}`, type), name)),
      ...next(`${prefix}(${required.join(", ")})`, signature.getReturnType()),
    ];
  }

  return linesOf(name, root, []);
}

/** The `?` already says it. */
function withoutUndefined(lines: string[], step: string): string[] {
  return step.endsWith("?") ? lines.filter((line) => !line.endsWith(`${step}: undefined`)) : lines;
}

/** The compiler holds `boolean` as two members. */
function withBoolean(path: string, lines: string[]): string[] {
  const both = [`${path}: true`, `${path}: false`];
  if (!both.every((line) => lines.includes(line))) return lines;
  return [`${path}: boolean`, ...lines.filter((line) => !both.includes(line))];
}
