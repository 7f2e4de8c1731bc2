import { definitionOf, MATURITIES, type Maturity, type Model, type Operation } from "@codesec/model";
import { builderOf, featuresOf } from "@codesec/runtime";
import type { Context, Section } from "./emitter.ts";
import { errorsOf, successesByMediaType } from "./responses.ts";
import { sampleCall } from "./sample.ts";
import { docComment, literal, prose } from "./source-text.ts";
import type { Role } from "./type-names.ts";

const PROMISES: Record<Maturity, string> = {
  experimental: "@experimental The provider may change or remove this without notice.",
  beta: "@beta The provider is still refining this, and tells its beta partners of breaking changes.",
  stable: "Stable: the provider makes no breaking changes to this.",
};

/** A module of functions for each maturity level. The stable one is the main entry, and exports all else too. */
export function emitFunctions(context: Context): Section[] {
  const { modules, entries } = context.layout;
  const others = [modules.types, modules.client].filter(({ file }) => file !== modules.stable.file);
  const reexports = others.map(({ specifier }) => `export * from ${literal(specifier)};`);
  const levels = MATURITIES.map((level) => functionsOf(level, context));
  return [
    { file: modules.stable.file, statements: reexports },
    ...levels.filter(({ statements }) => entries || statements.length),
  ];
}

/** One level's operations, and aliases for those that have moved up from it. */
function functionsOf(level: Maturity, { model, names, layout }: Context): Section {
  const { modules, entries } = layout;
  const { file } = modules[level];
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

  function typeFromRuntime(name: string): string {
    used.add(`type ${name}`);
    return name;
  }

  function declaration(operation: Operation): string {
    const definition = definitionOf(model, operation);
    const typeOf = (role: Role): string => `${localName("types")}.${names.ofOperation(operation, role)}`;
    const types = [
      typeOf("Input"),
      typeOf("Result"),
      ...(operation.pagination ? [typeOf("Item")] : []),
      "Client",
    ];
    const needed = featuresOf(definition);
    const method = (type: string, ...roles: Role[]): string =>
      `${typeFromRuntime(type)}<${[typeOf("Input"), ...roles.map(typeOf), "Client"].join(", ")}>`;
    const typed = [
      needed.includes("events") && method("EventsMethod", "Event"),
      needed.includes("download") && method("StreamMethod"),
      needed.includes("waiting") && method("WaitMethod", "Result"),
      errorsOf(operation).length > 0 && `${typeFromRuntime("TypedErrors")}<${typeOf("Errors")}>`,
      successesByMediaType(operation).size > 0 &&
        `${typeFromRuntime("TypedMedia")}<${typeOf("Input")}, ${typeOf("Media")}, Client>`,
    ].filter(Boolean);
    if (typed.length) types.push(typed.join(" & "));
    const features = needed.map(fromRuntime);
    const args = [literal(definition), ...(features.length ? [`[${features.join(", ")}]`] : [])];
    const call = `${fromRuntime(builderOf(definition))}<${types.join(", ")}>(${args.join(", ")})`;
    return `${hoverOf(model, operation)}export const ${operation.name} = /* @__PURE__ */ ${call};`;
  }

  function alias({ name, maturity }: Operation): string {
    const comment = docComment([
      `@deprecated Now ${maturity}: import it from \`${entries?.[maturity] ?? modules[maturity].file}\`.`,
    ]);
    return `${comment}export const ${name}: typeof ${name}$$ = ${name}$$;`;
  }

  const statements = [...own.map(declaration), ...promoted.map(alias)];
  const specifiers = [...used].sort().map((name) => (functionNames.has(name) ? `${name} as ${name}$` : name));
  const ownImports = [
    `import { ${specifiers.join(", ")} } from ${literal(layout.runtime)};`,
    `import type * as ${localName("types")} from ${literal(modules.types.specifier)};`,
    ...(file === modules.client.file
      ? []
      : [`import type { Client } from ${literal(modules.client.specifier)};`]),
  ];
  const aliasImports = promoted.map(
    ({ name, maturity }) => `import { ${name} as ${name}$$ } from ${literal(modules[maturity].specifier)};`,
  );
  return { file, imports: [...(own.length ? ownImports : []), ...aliasImports], statements };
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
