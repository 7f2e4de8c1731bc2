import { profileOf } from "@codesec/model";
import { type Client, clientFrom, InputError } from "@codesec/runtime";
import { nodeTransport } from "@codesec/runtime/node";
import type { Api } from "../api.ts";
import { DriftError } from "../error.ts";

/** A client that reads the SDK's own variables, and the proxy's. */
export function clientFor({ model, folder }: Api): Client {
  try {
    return clientFrom(profileOf(model), { transport: nodeTransport() });
  } catch (error) {
    if (!(error instanceof InputError) || model.profile.envPrefix) throw error;
    throw new DriftError(
      `${folder} reads no environment variable, so live can't be given a base URL or a token. ` +
        "Generate it with --env-prefix ACME, and set ACME_BASE_URL and ACME_TOKEN.",
    );
  }
}
