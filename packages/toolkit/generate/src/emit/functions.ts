import { definitionOf, type Maturity, type Model, type Operation } from "@codesec/model";
import { builderOf, featuresOf } from "@codesec/runtime";
import { sampleCall } from "./sample.ts";
import { docComment, literal, prose } from "./source-text.ts";
import type { TypeNames } from "./type-names.ts";

/** Where an SDK's parts are, as the specifiers that its modules import. */
export interface Layout {
  runtime: string;
  types: string;
  /** One level's module, from another's. */
  moduleOf(level: Maturity): string;
  /** The same, as users write it. */
  importPathOf(level: Maturity): string;
}

/** A part of a module. */
export interface Section {
  imports: string[];
  declarations: string[];
}

const PROMISES: Record<Maturity, string> = {
  experimental: "@experimental The provider may change or remove this without notice.",
  beta: "@beta The provider is still refining this, and tells its beta partners of breaking changes.",
  stable: "Stable: the provider makes no breaking changes to this.",
};

/** One maturity level's operations, and aliases for those that have moved up from it. */
export function emitFunctions(
  model: Model,
  level: Maturity,
  { names, layout }: { names: TypeNames; layout: Layout },
): Section {
  const own = model.operations.filter(({ maturity }) => maturity === level);
  const promoted = model.operations.filter(
    ({ maturity, promotedFrom }) => maturity !== level && promotedFrom?.includes(level),
  );
  const functionNames = new Set([...own, ...promoted].map(({ name }) => name));
  // No function's name has a `$`, so an import can always step aside.
  const localName = (name: string): string => (functionNames.has(name) ? `${name}$` : name);
  const used = new Set<string>();

  function fromRuntime(name: string): string {
    used.add(name);
    return localName(name);
  }

  function declaration(operation: Operation): string {
    const definition = definitionOf(model, operation);
    const roles = operation.pagination
      ? (["Input", "Result", "Item"] as const)
      : (["Input", "Result"] as const);
    const types = roles.map((role) => `${localName("types")}.${names.ofOperation(operation, role)}`);
    const features = featuresOf(definition).map(fromRuntime);
    const args = [literal(definition), ...(features.length ? [`[${features.join(", ")}]`] : [])];
    const call = `${fromRuntime(builderOf(definition))}<${types.join(", ")}>(${args.join(", ")})`;
    return `${hoverOf(model, operation)}export const ${operation.name} = /* @__PURE__ */ ${call};`;
  }

  function alias({ name, maturity }: Operation): string {
    const comment = docComment([
      `@deprecated Now ${maturity}: import it from \`${layout.importPathOf(maturity)}\`.`,
    ]);
    return `${comment}export const ${name}: typeof ${name}$$ = ${name}$$;`;
  }

  const declarations = [...own.map(declaration), ...promoted.map(alias)];
  const specifiers = [...used].sort().map((name) => (functionNames.has(name) ? `${name} as ${name}$` : name));
  const ownImports = [
    `import { ${specifiers.join(", ")} } from ${literal(layout.runtime)};`,
    `import type * as ${localName("types")} from ${literal(layout.types)};`,
  ];
  const aliasImports = promoted.map(
    ({ name, maturity }) => `import { ${name} as ${name}$$ } from ${literal(layout.moduleOf(maturity))};`,
  );
  return { imports: [...(own.length ? ownImports : []), ...aliasImports], declarations };
}

function hoverOf(model: Model, operation: Operation): string {
  const { summary, description, method, path, effect, assumptions = [], maturity } = operation;
  return docComment([
    // A description often goes on from the summary, and makes no sense without it.
    !description?.includes(summary ?? "") && prose(summary),
    prose(description),
    prose(credentialNote(model, operation)),
    prose(`\`${method} ${path}\` (${effect})`),
    ...assumptions.map(({ reason }) => prose(reason)),
    operation.maturityStated && PROMISES[maturity],
    operation.deprecated && "@deprecated The provider is withdrawing this.",
    `@example\n${sampleCall(model, operation)}`,
  ]);
}

/** Warns of an operation that a token which works elsewhere won't open, unless its description does. */
function credentialNote(
  { securitySchemes }: Model,
  { onlyScheme, description }: Operation,
): string | undefined {
  const advice = onlyScheme === undefined ? undefined : securitySchemes[onlyScheme]?.advice?.[401];
  // The first word is left out of the search, since a description says "It" where advice says "This".
  return advice && description?.includes(advice.replace(/^\S+/, "")) ? undefined : advice;
}
