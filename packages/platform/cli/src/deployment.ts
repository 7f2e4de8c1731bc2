import { printable } from "@codesec/command";
import type { Client } from "@codesec/sdk";
import { listDeployments } from "@codesec/sdk/experimental";

/** The only deployment that the client's token reaches. */
export async function findDeployment(
  client: Pick<Client, "baseUrl">,
  signal: AbortSignal,
): Promise<{ deploymentId: string }> {
  const { deployments } = await listDeployments(client as Client, {}, { signal }).catch((cause: Error) => {
    throw new Error(`${cause.message}\nCannot find your deployment. CODESEC_DEPLOYMENT_ID can name it.`, {
      cause,
    });
  });
  const [only] = deployments;
  if (deployments.length === 1 && only?.id) return { deploymentId: String(only.id) };
  if (deployments.length <= 1) throw new Error("The token lists no deployment. Set CODESEC_DEPLOYMENT_ID.");
  const lines = deployments.map(({ id, name, slug }) => printable(`  ${id}  ${name ?? slug ?? ""}`));
  throw new Error(
    ["The token reaches several deployments. Set CODESEC_DEPLOYMENT_ID to one:", ...lines].join("\n"),
  );
}
