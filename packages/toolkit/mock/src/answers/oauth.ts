import type { Model } from "@codesec/model";

/** Whether an OAuth flow gets its tokens at this path. The host is not compared, since the sandbox stands for it too. */
export function isTokenUrl({ securitySchemes }: Model, path: string): boolean {
  const flows = Object.values(securitySchemes).flatMap((scheme) => Object.values(scheme.flows ?? {}));
  return flows.some(
    ({ tokenUrl }) => tokenUrl && path.endsWith(tokenUrl.replace(/^[^/]*\/\/[^/]*|^\.+|\?.*/g, "") || "/"),
  );
}

export function tokenResponse(): Response {
  return Response.json({ access_token: "sandbox-token", token_type: "Bearer", expires_in: 3600 });
}
