import { type Document, MATURITIES } from "./document.ts";
import { emitFunctions } from "./emit-functions.ts";
import { emitInputs } from "./emit-inputs.ts";
import { emitNames } from "./emit-names.ts";
import { emitOpenapi } from "./emit-openapi.ts";
import { readOperations } from "./operations.ts";

const NOTICE = "Generated from the OpenAPI document by `npm run generate`. Do not edit.";

/** Every generated file, by its path below the output folder. */
export async function generate(document: Document): Promise<Map<string, string>> {
  const operations = readOperations(document);
  const sources: [string, string][] = [
    ["types/src/generated/openapi.ts", await emitOpenapi(document)],
    ["types/src/generated/names.ts", emitNames(document, operations)],
    ["types/src/generated/inputs.ts", emitInputs(document, operations)],
    ...MATURITIES.map((level): [string, string] => [
      `sdk/src/generated/${level}.ts`,
      emitFunctions(document, operations, level),
    ]),
  ];
  const files = new Map(sources.map(([path, source]) => [path, `// ${NOTICE}\n\n${source}`]));
  // JSON has no comments, so an extension on the first line carries the notice.
  const json = JSON.stringify({ "x-generated": NOTICE, ...document }, null, 2).replace("{\n ", "{");
  return files.set("types/src/generated/openapi.json", `${json}\n`);
}
