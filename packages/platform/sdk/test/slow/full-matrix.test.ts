// In this mode, `onAnyTransport` means both transports and `sampleOf` every operation.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe } from "vitest";

const folder = join(import.meta.dirname, "..");
const isCutShort = (name) =>
  name.endsWith(".test.ts") && /onAnyTransport|sampleOf/.test(readFileSync(join(folder, name), "utf8"));

for (const name of readdirSync(folder).filter(isCutShort)) {
  describe(name, async () => {
    await import(join(folder, name));
  });
}
