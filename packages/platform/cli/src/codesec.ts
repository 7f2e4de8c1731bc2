import { createCommand, type Program } from "@codesec/command";
import manifest from "../package.json" with { type: "json" };
import { coverage } from "./coverage/command.ts";
import { exposure } from "./exposure/command.ts";
import { inventory } from "./inventory/command.ts";
import { sbom } from "./sbom/command.ts";
import { tag } from "./tag/command.ts";
import { trend } from "./trend/command.ts";

export const codesec: Program = createCommand({
  name: "codesec",
  version: manifest.version,
  description: [
    "The Code Security Platform, from a shell. Set CODESEC_BASE_URL and CODESEC_TOKEN.",
    "With --api DIR, the operations are those of an API that codesec-generate wrote.",
  ],
  // `require` reads JSON on every Node that we run on, with no warning.
  model: () =>
    process.getBuiltinModule("node:module").createRequire(import.meta.url)("@codesec/types/model.json"),
  // Every run loads these, so each holds only its flags, and leaves its work to a `loader`.
  commands: { exposure, inventory, coverage, tag, sbom, trend },
  tools: async () => [(await import("./exposure/tool.ts")).exposureTool],
  sandbox: async (options) => (await import("@codesec/sandbox")).createSandbox(options),
  findParameters: async (client, signal) => (await import("./deployment.ts")).findDeployment(client, signal),
  baseUrlFlag: false,
  apiFlag: true,
});
