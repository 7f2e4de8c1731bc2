import { run as runProgram } from "@codesec/compare/command";
import spec from "@codesec/types/openapi.json" with { type: "json" };
import { reportsOf } from "../../../toolkit/compare/test/support.ts";
import { program } from "../src/program.ts";

export * from "../../../toolkit/compare/test/support.ts";

export const run = (args) => runProgram(args, program);
export const { report, diff } = reportsOf(run);

/** A copy of the bundled spec, changed by `edit`. */
export function ourSpec(edit = () => {}) {
  const copy = structuredClone(spec);
  const operations = Object.values(copy.paths).flatMap(Object.values);
  edit({
    ...copy,
    schemas: copy.components.schemas,
    operation: (id) => operations.find((it) => it.operationId === id),
  });
  return copy;
}

export const bodyOf = (holder) => holder.content["application/json"].schema;
