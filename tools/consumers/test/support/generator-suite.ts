import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { served } from "./setting.ts";

/** Writes `code/`, which `typed-generated.ts` imports. */
export const generate = (project) => project.run`node_modules/.bin/codesec-generate code.yaml --out code`;

/** What must hold of a generated SDK, however the generator was installed. */
export function generatedCodeWorks(project) {
  test("what codesec-generate writes finds its runtime, calls, and throws the SDK's errors", async () => {
    await generate(project);
    const sources = readdirSync(join(project.folder, "code")).filter((file) => file.endsWith(".ts"));
    const entryPoints = ["typed-generated.ts", ...sources.map((file) => `code/${file}`)];

    for (const [format, type] of [
      ["esm", "module"],
      ["cjs", "commonjs"],
    ]) {
      // Nothing is bundled, so it is Node that must find the runtime.
      await build({ absWorkingDir: project.folder, entryPoints, format, outdir: format });
      writeFileSync(join(project.folder, format, "package.json"), JSON.stringify({ type }));
      const run = project.run({ env: served.env });
      const { stdout } = await run`node --no-experimental-require-module ${format}/typed-generated.js`;
      expect(stdout, format).toBe("acme/payments-api true true");
    }
  });
}
