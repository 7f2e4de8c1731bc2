import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll } from "vitest";
import { createFolder } from "../../../src/project.ts";
import { startFastApi } from "../../../src/servers/fastapi.ts";
import { startGitea } from "../../../src/servers/gitea.ts";
import { packSdk } from "../../../src/servers/publish.ts";
import { tarballs } from "../../../src/tarballs.ts";
import { startTripwire } from "../../../src/tripwire.ts";

// Two real servers, and a user's project that has a package made from each one's document. This is dear, so
// one test file holds every suite. Whatever has started is stopped, even if a later step fails.
const endings = [];
const end = () => Promise.all(endings.splice(0).map((ending) => ending()));
afterAll(end);

function emptyProject(registry) {
  const project = createFolder(registry);
  endings.push(project.remove);
  writeFileSync(join(project.folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  return project;
}

async function setUp() {
  const tripwire = await startTripwire();
  endings.push(tripwire.close);
  const servers = {};
  for (const [name, start] of Object.entries({ gitea: startGitea, shop: startFastApi })) {
    servers[name] = await start();
    endings.push(servers[name].stop);
  }

  const owner = emptyProject(tripwire.url);
  await owner.run`npm install ${Object.values(tarballs)}`;
  const user = emptyProject(tripwire.url);
  const apis = {};
  for (const [name, server] of Object.entries(servers)) {
    // npm reads no .npmrc above a package's own folder, and the tripwire must see this install too.
    mkdirSync(join(owner.folder, name));
    copyFileSync(join(owner.folder, ".npmrc"), join(owner.folder, name, ".npmrc"));
    apis[name] = { ...server, ...(await packSdk(owner, name, server.document)) };
  }
  await user.run`npm install ${Object.values(apis).map(({ tarball }) => tarball)}`;

  for (const [name, api] of Object.entries(apis)) {
    // Imported from inside the project, so that the package's own `exports` are what is followed.
    const entry = join(user.folder, `${name}.mjs`);
    writeFileSync(entry, `export * as sdk from "${name}-sdk"; export * from "${name}-sdk/sandbox";`);
    Object.assign(api, await import(entry), { name, bin: join(user.folder, "node_modules/.bin", name) });
  }
  return { ...apis, user, tripwire };
}

export const { gitea, shop, user, tripwire } = await setUp().catch(async (error) => {
  await end();
  throw error;
});
