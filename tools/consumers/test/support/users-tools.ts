import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createFolder, pnpm } from "../../src/project.ts";
import { startTripwire } from "../../src/tripwire.ts";

/** Installs Jest and msw once for all the projects, at the versions that run on Node 20. */
export default async function setup({ provide }) {
  const tripwire = await startTripwire();
  const { folder, run, remove } = createFolder(tripwire.url);
  writeFileSync(join(folder, "package.json"), "{}");
  await run`${pnpm} add jest@30.5.2 msw@2.15.0`.finally(tripwire.close);
  provide("usersTools", join(folder, "node_modules"));
  return remove;
}
