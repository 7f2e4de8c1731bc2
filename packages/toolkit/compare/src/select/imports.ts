import { parse } from "@babel/parser";
import type { Node } from "@babel/types";

import type { LevelsOf } from "./specifiers.ts";

interface Import {
  /** The maturity level of the subpath. The SDK's root holds the stable operations. */
  level: string;
  /** Undefined when the code may use anything from the subpath. */
  name: string | undefined;
}

/** What one source file takes from the SDK. Types are left out, since they make no call. */
export function importsIn(source: string, file: string, levelsOf: LevelsOf): Import[] {
  // Most files take nothing from the SDK, and need no parsing.
  const quoted = new Set(source.match(/(?<=["'`])[^\s"'`]+?(?=["'`]|\$\{)/g));
  const mentioned = [...quoted].flatMap(levelsOf);
  const program = mentioned.length > 0 && parsed(source, file);
  if (!program) return mentioned.map((level) => ({ level, name: undefined }));
  const imports: Import[] = [];
  function visit(node: Node, outer: Node[]): void {
    const specifier =
      node.type === "StringLiteral"
        ? node.value
        : node.type === "TemplateLiteral"
          ? node.quasis[0]?.value.raw
          : "";
    for (const level of specifier ? levelsOf(specifier) : []) {
      // The default import of a CommonJS build is all of it.
      for (const name of namesTaken(outer))
        imports.push({ level, name: name === "default" ? undefined : name });
    }
    outer.unshift(node);
    for (const child of Object.values(node).flat()) if (typeof child?.type === "string") visit(child, outer);
    outer.shift();
  }
  visit(program, []);
  return imports;
}

// Script elements, and Astro's front matter.
const scriptsOfComponent = /(?<=<script\b[^>]*>).*?(?=<\/script>)|(?<=^---).*?(?=\n---)/gs;

function parsed(source: string, file: string): Node | undefined {
  // Only the scripts of a component are code.
  const scripts = /\.(vue|svelte|astro)$/i.test(file) && source.match(scriptsOfComponent);
  try {
    return parse(scripts ? scripts.join("\n") : source, {
      sourceType: "unambiguous",
      errorRecovery: true,
      attachComment: false,
      createImportExpressions: true,
      plugins: [
        "typescript",
        "decorators-legacy",
        "decoratorAutoAccessors",
        ...(/\.[cm]?ts$/i.test(file) ? [] : (["jsx"] as const)),
      ],
    }).program;
  } catch {
    return undefined;
  }
}

const nameOf = (node: Node): string | undefined =>
  node.type === "Identifier" ? node.name : node.type === "StringLiteral" ? node.value : undefined;

/** The names taken through a module specifier, given the nodes around it, innermost first. */
function namesTaken([parent, ...outer]: Node[]): (string | undefined)[] {
  switch (parent?.type) {
    case "ImportDeclaration":
      if (parent.importKind === "type") return [];
      return parent.specifiers.flatMap((it) =>
        it.type !== "ImportSpecifier" ? [undefined] : it.importKind === "type" ? [] : [nameOf(it.imported)],
      );
    case "ExportNamedDeclaration":
      if (parent.exportKind === "type") return [];
      return parent.specifiers.flatMap((it) =>
        it.type !== "ExportSpecifier" ? [undefined] : it.exportKind === "type" ? [] : [nameOf(it.local)],
      );
    case "ExportAllDeclaration":
      return parent.exportKind === "type" ? [] : [undefined];
    case "TSImportType":
    case "TSModuleDeclaration":
      return [];
    case "CallExpression":
    case "ImportExpression": {
      const callee = parent.type === "CallExpression" ? parent.callee : undefined;
      // vi.mock() and jest.mock() name a module without taking anything from it.
      if (callee?.type === "MemberExpression" && /^(do|un)?mock$/i.test(nameOf(callee.property) ?? ""))
        return [];
      const isRequire = callee && nameOf(callee) === "require";
      const user = isRequire ? outer[0] : outer[0]?.type === "AwaitExpression" ? outer[1] : undefined;
      if (user?.type === "MemberExpression" && !user.computed) return [nameOf(user.property)];
      if (user?.type !== "VariableDeclarator" || user.id.type !== "ObjectPattern") return [undefined];
      return user.id.properties.map((it) =>
        it.type === "ObjectProperty" && !it.computed ? nameOf(it.key) : undefined,
      );
    }
    default:
      return [undefined];
  }
}
