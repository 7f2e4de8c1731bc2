import { Refusal, type RoutedRequest } from "@codesec/mock";
import { deployment, TOKEN } from "./data/deployment.ts";

/** Stands for a signed-in user's JWT. */
export const JWT = "sandbox-jwt";

/** Refuses a request with the wrong token, or for another deployment. */
export function checkAccess({ headers, params }: RoutedRequest, { needsJwt }: { needsJwt: boolean }): void {
  const token = /^bearer +(.+)$/i.exec(headers.authorization ?? "")?.[1];
  if (token !== TOKEN && token !== JWT) {
    throw new Refusal(401, "The token is missing or wrong. Send the sandbox's token as a bearer token");
  }
  if (needsJwt && token !== JWT) throw new Refusal(401, `An API token is not accepted here. Send ${JWT}`);
  if (params.deploymentId !== undefined && params.deploymentId !== deployment.id) {
    throw new Refusal(404, `No such deployment: ${params.deploymentId}. The sandbox's is ${deployment.id}`);
  }
  if (params.deploymentSlug !== undefined && params.deploymentSlug !== deployment.slug) {
    throw new Refusal(
      404,
      `No such deployment: ${params.deploymentSlug}. The sandbox's is ${deployment.slug}`,
    );
  }
}
