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
  for (const [name, own] of Object.entries({
    deploymentId: deployment.id,
    deploymentSlug: deployment.slug,
  })) {
    if ((params[name] ?? own) !== own)
      throw new Refusal(404, `No such deployment: ${params[name]}. The sandbox's is ${own}`);
  }
}
