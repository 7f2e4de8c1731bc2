import { refuse } from "./checks.ts";

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1])$/.test(hostname);
}

/** The URL without its trailing slash. No message repeats the value, which may hold a password. */
export function cleanBaseUrl(value: unknown, { allowInsecureHttp }: { allowInsecureHttp?: boolean }): string {
  let url: URL | undefined;
  try {
    url = new URL(value as string);
  } catch {}
  // Credentials, a query or a fragment would make the two sides differ.
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname) {
    refuse("baseUrl must start with https:// and have no credentials, query or fragment.");
  }
  if (url.protocol === "http:" && !isLoopback(url) && allowInsecureHttp !== true) {
    refuse("baseUrl is plain http, which exposes the token. Use https, or set allowInsecureHttp.");
  }
  return url.href.replace(/\/+$/, "");
}
