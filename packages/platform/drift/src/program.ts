import type { Program } from "@codesec/compare/command";
import manifest from "../package.json" with { type: "json" };

export const program: Program = {
  name: "codesec-drift",
  version: manifest.version,
  // Comparing two documents needs no SDK, so our model is loaded only on demand.
  loadApi: async () => (await import("./api.ts")).apiOf({}),
};
