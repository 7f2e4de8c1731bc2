// For programs that load definitions as data, such as a command line. They send as generated code does.
import type { Fields } from "./checks.ts";
import { type Client, createApiClient } from "./client.ts";
import type { Definition } from "./definition.ts";
import { ApiError } from "./errors/api-error.ts";
import { brandErrors, errorClasses } from "./errors/brand.ts";
import * as features from "./features/all.ts";
import type { StreamMethod } from "./features/download.ts";
import type { EventsMethod } from "./features/events.ts";
import { middleware } from "./features/middleware.ts";
import { oauthFlows } from "./features/oauth.ts";
import { securitySchemes } from "./features/security.ts";
import { builderOf, clientFeaturesOf, featuresOf } from "./features/select.ts";
import type { WaitMethod } from "./features/wait.ts";
import { bulkOperation } from "./operations/bulk.ts";
import { type Operation, operation, sessionOf } from "./operations/operation.ts";
import type { Feature } from "./operations/steps.ts";
import type { BulkOptions, ClientOptions, PaginationOptions } from "./options.ts";
import { pagedOperation, pageSizes } from "./paging/paged.ts";
import { type Page, paginate } from "./paging/paginate.ts";
import type { Profile } from "./profile.ts";

type AnyOperation = Operation<Fields, unknown, BulkOptions>;

/** Every one has `.stream`. It has `.events` if a response is a stream, and `.wait` if its definition has `wait`. */
type Methods = StreamMethod<Fields> & Partial<EventsMethod<Fields, unknown> & WaitMethod<Fields, unknown>>;

function featuresFor(definition: Definition): Feature[] {
  // biome-ignore lint/performance/noDynamicNamespaceImportAccess: whoever calls this needs every feature.
  return featuresOf(definition).map((name) => features[name]);
}

/**
 * A client for a profile. `options` may hold the profile's client parameters. `onSecret` is told each token that an
 * OAuth flow obtains, for a program that must keep secrets out of what it prints.
 */
export function clientFrom(
  profile: Profile,
  options: ClientOptions & Fields = {},
  onSecret?: (secret: string) => void,
): Client {
  for (const { name } of profile.errorCodes ?? []) {
    if (!errorClasses[name]) brandErrors({ [name]: class extends ApiError {} });
  }
  const all = { securitySchemes, oauthFlows };
  return createApiClient(profile, options, [
    ...clientFeaturesOf(profile).map((name) => all[name]),
    middleware,
    { onSecret },
  ]);
}

/** The function that a generator would write for a definition. A paged one has `.items` and `.pages` too. */
export function operationFrom(definition: Definition): AnyOperation & Methods {
  const builders = { operation, pagedOperation, bulkOperation };
  const build: (definition: Definition, features: Feature[]) => AnyOperation =
    builders[builderOf(definition)];
  return build(definition, [...featuresFor(definition), features.download]) as AnyOperation & Methods;
}

/**
 * Gives each page of a paginated definition, with its items and the cursors that `resumeFrom` takes. A caller who
 * resumes can say how many items came before, so that the list is still held to its total.
 */
export function walkFrom(
  route: Definition,
  client: Client,
  {
    input = {},
    itemsBefore,
    ...options
  }: PaginationOptions & { input?: Fields; itemsBefore?: number | undefined } = {},
): AsyncGenerator<Page, void> {
  const all = [...featuresFor(route), pageSizes];
  return paginate(all, { session: sessionOf(client), route, input, options, itemsBefore }, (page) => [page]);
}
