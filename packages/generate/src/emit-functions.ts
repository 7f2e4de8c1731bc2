import { definitionOf } from "./definition.ts";
import type { Document, Maturity } from "./document.ts";
import type { Operation } from "./operations.ts";
import { importPath, sampleCall } from "./sample.ts";
import { docComment, literal, prose } from "./source-text.ts";

const PROMISES: Record<Maturity, string> = {
  experimental: "@experimental The provider may change or remove this without notice.",
  beta: "@beta The provider is still refining this, and tells its beta partners of breaking changes.",
  stable: "Stable: the provider makes no breaking changes to this.",
};

/** The module of one maturity level: its operations, and aliases for those that have moved up from it. */
export function emitFunctions(document: Document, operations: Operation[], level: Maturity): string {
  const own = operations.filter(({ maturity }) => maturity === level);
  const promoted = operations.filter(({ source }) => source["x-promoted-from"]?.includes(level));
  if (own.length + promoted.length === 0) return "export {};\n";

  const builders = [...new Set(own.map(builderOf))].sort();
  const imports = [
    ...(own.length ? [`import { ${builders.join(", ")} } from "@codesec/client/internal";`] : []),
    ...(own.length ? ['import type * as types from "@codesec/types";'] : []),
    ...promoted.map(({ id, maturity }) => `import { ${id} as ${id}$ } from "./${maturity}.ts";`),
  ];
  const declarations = [...own.map((operation) => declaration(document, operation)), ...promoted.map(alias)];
  return `${[imports.join("\n"), ...declarations].join("\n\n")}\n`;
}

function builderOf({ source }: Operation): string {
  if (source["x-pagination"]) return "pagedOperation";
  return source["x-bulk"] ? "bulkOperation" : "operation";
}

function declaration(document: Document, operation: Operation): string {
  const { id, typeName, method, path, maturity, source } = operation;
  const assumption = source["x-assumption"];
  const comment = docComment(
    prose(source.description ?? source.summary ?? ""),
    prose(`\`${method} ${path}\` (${source["x-effect"]})`),
    assumption && prose(assumption.reason),
    PROMISES[maturity],
    source.deprecated && "@deprecated The provider is withdrawing this.",
    `@example\n${sampleCall(document, operation)}`,
  );
  const items = source["x-pagination"]?.items;
  const types = [`types.${typeName}Input`, `types.${typeName}Result`];
  if (items) types.push(`types.${typeName}Item`);
  const definition = literal(definitionOf(document, operation));
  return `${comment}export const ${id} = /* @__PURE__ */ ${builderOf(operation)}<${types.join(", ")}>(${definition});`;
}

function alias({ id, maturity }: Operation): string {
  const comment = docComment(`@deprecated Now ${maturity}: import it from \`${importPath(maturity)}\`.`);
  return `${comment}export const ${id}: typeof ${id}$ = ${id}$;`;
}
