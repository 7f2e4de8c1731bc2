import { own } from "../json.ts";
import type { Server } from "../types/contract.ts";

/** A server's URL with its variables' defaults. One that has none, or only an assumed one, stays in braces. */
function filled({ url, variables }: Server): string {
  const text = url.trim().replace(/\{([^{}]*)\}/g, (braces, name: string) => {
    const variable = own(variables, name);
    const isAssumed = variable?.assumptions?.some(({ keyword }) => keyword === "default");
    return isAssumed ? braces : (variable?.default ?? braces);
  });
  return text.replace(/^\/\//, "https://").replace(/\/+$/, "");
}

/** The first server's URL, or its twin over https. It may be relative, or hold a variable. */
export function serverUrlOf(servers: Server[]): string | undefined {
  const [first, ...others] = servers.map(filled);
  return others.find((url) => url === first?.replace(/^http:/, "https:")) ?? first;
}

export function isCallable(url: string | undefined): url is string {
  return url !== undefined && /^https?:\/\/[^{}]+$/i.test(url) && URL.canParse(url);
}

/** The paths of the API's server and of an operation's own, if nothing else differs. A bare path is on the API's host. */
export function pathsOnOneHost(usual: string, own: string): [usual: string, own: string] | undefined {
  const [[usualHost, usualPath], [ownHost, ownPath]] = [hostAndPath(usual), hostAndPath(own)];
  const isOneHost = ownHost === "" || ownHost === usualHost;
  return isOneHost && !/[{}?#]/.test(ownPath) ? [usualPath, ownPath] : undefined;
}

function hostAndPath(url: string): [host: string, path: string] {
  const [host = ""] = /^([^/]*\/\/)?[^/]*/.exec(url) ?? [];
  return [host, url.slice(host.length)];
}
