import type { Profile } from "@codesec/runtime";
import { defined, ifAny } from "../json.ts";
import { credentialOf } from "../operation/credentials.ts";
import type { Model } from "../types/model.ts";

/** What a client needs in order to take `credentials`. Nothing where one bearer token is all that there is. */
export function authenticationOf({
  profile,
  securitySchemes,
}: Model): Pick<Profile, "schemes" | "tokenUrls"> {
  const all = Object.entries(securitySchemes);
  const tokenUrls = all.flatMap(([name, { flows = {} }]) => {
    const urls = ifAny(
      defined({ clientCredentials: flows.clientCredentials?.tokenUrl, password: flows.password?.tokenUrl }),
    );
    return urls ? [[name, urls]] : [];
  });
  if (!profile.security && !tokenUrls.length) return {};
  const schemes = all.flatMap(([name, scheme]) => {
    const type = credentialOf(name, scheme)?.type;
    return type ? [[name, type]] : [];
  });
  return { schemes: ifAny(Object.fromEntries(schemes)), tokenUrls: ifAny(Object.fromEntries(tokenUrls)) };
}
