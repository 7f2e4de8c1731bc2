import { cached, placeholdersIn, type Route, type Server } from "@codesec/model";

export interface Address {
  /** The scheme and host, in lower case. Empty for a relative URL. */
  origin: string;
  /** What goes before a route's path. */
  prefix: string;
}

const mostUrls = 256;

/** Each URL that a server's variables can give, the default first. */
function urlsOf({ url, variables = {} }: Server): string[] {
  let urls = [url];
  for (const [name, variable] of Object.entries(variables)) {
    if (!url.includes(`{${name}}`)) continue;
    const values = [...new Set([variable.default ?? `{${name}}`, ...(variable.enum ?? [])])];
    const filled = (template: string, value: string): string => template.split(`{${name}}`).join(value);
    // Past the limit, the list itself stands in the URL, so that a change to it still shows.
    const choices = urls.length * values.length > mostUrls ? [`{${values.sort().join("|")}}`] : values;
    urls = urls.flatMap((template) => choices.map((value) => filled(template, value)));
  }
  return urls;
}

function addressOf(url: string): Address {
  // Documents leave the scheme out, as in `api.example.com/v1`, or put a variable for all of it.
  const origin = /^([^/]*\/\/[^/]*|[^/.][^/]*[.:{}][^/]*)/.exec(url)?.[0] ?? "";
  const path = url.slice(origin.length).replace(/^(\.(?!\.))?\/*|\/+$/g, "");
  return {
    origin: origin.toLowerCase().replace(/^(https:.*):443$|^(http:.*):80$/, "$1$2"),
    prefix: path && `/${path}`,
  };
}

/** How many of a URL's variables may have any value. */
export function freeVariablesIn({ url, variables = {} }: Server): number {
  return placeholdersIn(url).filter((name) => !variables[name]?.enum).length;
}

/** `v1` starts from the folder that the document is served in, and `/v1` from its host. */
export const startsAtDocument = ({ url }: Server): boolean =>
  /^[^/]/.test(url) && addressOf(url).origin === "";

const known = new WeakMap<Server[], Address[]>();

/** Empty when the document names no server. */
export function addressesOf({ servers }: Route): Address[] {
  return cached(known, servers, () => servers.flatMap(urlsOf).map(addressOf));
}

export function fullPathsOf(route: Route): string[] {
  const addresses = addressesOf(route);
  return addresses.length > 0 ? addresses.map(({ prefix }) => prefix + route.path) : [route.path];
}
