import { generate, type Output } from "@codesec/generate";
import { describeProblem } from "@codesec/model";
import { LAYOUT } from "./layout.ts";
import { emitOpenApi } from "./openapi.ts";

/** Every generated file of the platform's packages, by its path below `out`. */
export async function generatePackages(spec: string, out: string): Promise<Output> {
  const { model, output, warnings } = await generate([spec], {
    out,
    layout: LAYOUT,
    envPrefix: "CODESEC",
    // The spec marks its open enums itself.
    openEnums: false,
    emitters: [emitOpenApi],
  });
  const skips = model.skipped.map(({ method, path, reason }) => `${method} ${path}: ${reason}`);
  const faults = [...skips, ...warnings.map(describeProblem)];
  if (faults.length) throw new Error(`The spec must generate whole.\n  ${faults.join("\n  ")}`);
  return output;
}
