import type { Profile } from "@codesec/runtime";
import { defined, ifAny, mapValues } from "../json.ts";
import { credentialOf } from "../operation/credentials.ts";
import type { Model } from "../types/model.ts";

/** What the runtime needs to know of the API. */
export function profileOf({ profile, securitySchemes }: Model): Profile {
  const { clientParameters, errorCodes, envelopes, replyChecks, ...rest } = profile;
  const schemes = mapValues(securitySchemes, (scheme, name) => credentialOf(name, scheme)?.type);
  const tokenUrls = mapValues(securitySchemes, ({ flows = {} }) =>
    ifAny(
      defined({ clientCredentials: flows.clientCredentials?.tokenUrl, password: flows.password?.tokenUrl }),
    ),
  );
  // Where one bearer token is all that there is, a client takes no `credentials`.
  const takesCredentials = profile.security || ifAny(defined(tokenUrls));
  return defined({
    ...rest,
    schemes: takesCredentials && ifAny(defined(schemes)),
    tokenUrls: ifAny(defined(tokenUrls)),
    clientParameters: clientParameters?.map(({ description, ...parameter }) => parameter),
    errorCodes: errorCodes?.map(({ description, ...errorCode }) => errorCode),
  }) as Profile;
}
