import { once } from "node:events";
import { writeFileSync } from "node:fs";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runServer } from "verdaccio";

export interface Registry {
  url: string;
  /** Points a publisher here alone, and hides the user's own `.npmrc` with its tokens. */
  publisherEnv: Record<string, string>;
  close(): void;
}

/** Verdaccio on loopback, with its data in `folder`. It has no uplink, so nothing sent to it goes further. */
export async function startRegistry(folder: string): Promise<Registry> {
  const config = join(folder, "verdaccio.yaml");
  const packages = { "@codesec/*": { access: "$all", publish: "$all" } };
  const log = { type: "stdout", level: "fatal" };
  writeFileSync(config, JSON.stringify({ storage: "storage", packages, web: { enable: false }, log }));
  const server: Server = await runServer(config);
  await once(server.listen(0, "127.0.0.1"), "listening");

  const address = `//127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const url = `http:${address}`;
  const npmrc = join(folder, "npmrc");
  // npm won't publish without a token, though this registry asks for none.
  writeFileSync(npmrc, `registry=${url}\n@codesec:registry=${url}\n${address}:_authToken=rehearsal\n`);
  return {
    url,
    publisherEnv: {
      npm_config_registry: url,
      NPM_CONFIG_REGISTRY: url,
      npm_config_userconfig: npmrc,
      NPM_CONFIG_USERCONFIG: npmrc,
    },
    close: () => server.close().closeAllConnections(),
  };
}
