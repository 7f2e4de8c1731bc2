import { ApiError, type Client } from "@codesec/sdk";
import { getProject, listDeployments, listScannedProjects } from "@codesec/sdk/experimental";
import type { JobOptions } from "./progress.ts";

/**
 * The client, with the slug of the deployment that its id names. Some operations go by the id and some by the slug,
 * so a slug of another deployment would read one deployment's projects and change the other's.
 */
export async function withSlug(client: Client, { signal }: JobOptions): Promise<Client> {
  const { deploymentId, deploymentSlug } = client;
  if (deploymentSlug) {
    if (await namesOneDeployment(client, signal)) return client;
    throw new Error(
      `The slug ${deploymentSlug} is not that of deployment ${deploymentId}. Correct or unset CODESEC_DEPLOYMENT_SLUG (deploymentSlug).`,
    );
  }
  const { deployments } = await listDeployments(client, {}, { signal });
  const slug = deployments.find(({ id }) => String(id) === String(deploymentId))?.slug;
  if (slug) return client.with({ deploymentSlug: slug });
  throw new Error(
    `listDeployments gives no slug for deployment ${deploymentId}. Check CODESEC_DEPLOYMENT_ID, or set CODESEC_DEPLOYMENT_SLUG (deploymentSlug).`,
  );
}

/** Finds a project by the slug, and then by the id. Whoever gives a slug may have a token that cannot list deployments. */
async function namesOneDeployment(client: Client, signal: AbortSignal | undefined): Promise<boolean> {
  try {
    const [bySlug] = (await listScannedProjects(client, {}, { signal })).projects;
    if (!bySlug) return true;
    const { project } = await getProject(client, { projectId: bySlug.id }, { signal });
    return !project.name || !bySlug.name || project.name === bySlug.name;
  } catch (error) {
    if (error instanceof ApiError && error.status === 404) return false;
    throw error;
  }
}
