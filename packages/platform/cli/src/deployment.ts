import { printable } from "@codesec/command";
import type { Client } from "@codesec/sdk";
import { listDeployments } from "@codesec/sdk/experimental";

export type Source = { host: string; deploymentId: string; sandbox: boolean };

export function sourceOf({ baseUrl, deploymentId = "" }: Client, sandbox = false): Source {
  return { host: new URL(baseUrl).host, deploymentId, sandbox };
}

const ADVICE = "CODESEC_DEPLOYMENT_ID can name it, and CODESEC_DEPLOYMENT_SLUG its slug.";

/** The deployment whose id or slug the client holds, or else the only one that its token reaches. */
export async function findDeployment(
  anyClient: Pick<Client, "baseUrl">,
  signal: AbortSignal,
): Promise<Record<string, string>> {
  const client = anyClient as Client;
  const { deploymentId, deploymentSlug } = client;
  const { deployments } = await listDeployments(client, {}, { signal }).catch((cause: Error) => {
    throw new Error(`${cause.message}\nCannot find your deployment. ${ADVICE}`, { cause });
  });
  const matches = deployments.filter(
    ({ id, slug }) =>
      (!deploymentId || String(id) === deploymentId) && (!deploymentSlug || slug === deploymentSlug),
  );
  const [only] = matches;
  if (matches.length === 1 && only?.id) {
    return { deploymentId: String(only.id), ...(only.slug && { deploymentSlug: only.slug }) };
  }
  const lines = deployments.map(({ id, name, slug }) => printable(`  ${id}  ${name ?? slug ?? ""}`));
  if (matches.length > 1) {
    throw new Error(
      ["The token reaches several deployments. Set CODESEC_DEPLOYMENT_ID to one:", ...lines].join("\n"),
    );
  }
  const named = deploymentId ?? deploymentSlug;
  throw new Error(
    [`The token lists no deployment${named ? ` ${named}` : ""}. ${ADVICE}`, ...lines].join("\n"),
  );
}
