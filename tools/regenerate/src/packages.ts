import type { Output } from "@codesec/generate";
import {
  emitClient,
  emitFunctions,
  emitInputs,
  emitModelFile,
  moduleOf,
  type Section,
  typeNamesOf,
} from "@codesec/generate/emitters";
import { MATURITIES, type Model } from "@codesec/model";
import { loadModel } from "@codesec/model/load";
import { LAYOUT, NOTICE } from "./layout.ts";
import { emitNames } from "./names.ts";
import { emitWireTypes } from "./wire-types.ts";

/** Every generated file of the platform's packages, by its path below `packages/`. */
export async function generatePackages(spec: string): Promise<Output> {
  const { model, documents, warnings } = await loadModel([spec]);
  const [document = {}] = documents;
  const faults = [
    ...model.skipped.map(({ method, path, reason }) => `${method} ${path}: ${reason}`),
    ...warnings.map(({ pointer, message }) => `${pointer}: ${message}`),
  ];
  if (faults.length) throw new Error(`The spec must generate whole.\n  ${faults.join("\n  ")}`);

  const names = typeNamesOf(model);
  const inputs = emitInputs(model, names);
  const inputImports = inputs.imports.map((name) => `import type { ${name} } from "@codesec/runtime";`);
  const sources: [string, string][] = [
    ["types/src/generated/openapi.ts", await emitWireTypes(document)],
    ["types/src/generated/names.ts", moduleOf(emitNames(model, names))],
    ["types/src/generated/inputs.ts", sourceOf({ ...inputs, imports: inputImports })],
    ["client/src/generated/client.ts", clientModule(model)],
    ...MATURITIES.map((level): [string, string] => [
      `sdk/src/generated/${level}.ts`,
      sourceOf(emitFunctions(model, level, { names, layout: LAYOUT })),
    ]),
  ];
  const files = new Map(sources.map(([path, source]) => [path, `// ${NOTICE}\n\n${source}`]));
  // JSON has no comments, so an extension on the first line carries the notice.
  const json = JSON.stringify({ "x-generated": NOTICE, ...document }, null, 2).replace("{\n ", "{");
  files.set("types/src/generated/openapi.json", `${json}\n`);
  files.set("types/src/generated/model.json", emitModelFile(model, NOTICE));
  return { notice: NOTICE, files };
}

function clientModule(model: Model): string {
  const layout = { partialResult: "PartialResult", paths: "paths", nodeEntry: "@codesec/sdk/node" };
  const { imports, declarations } = emitClient(model, layout);
  const types = `import type { PartialResult, paths } from "${LAYOUT.types}";`;
  return sourceOf({ imports: [...imports, types], declarations });
}

function sourceOf({ imports, declarations }: Section): string {
  return moduleOf([imports.join("\n"), ...declarations]);
}
