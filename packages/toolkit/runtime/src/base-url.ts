import { refuse } from "./checks.ts";

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1])$/.test(hostname);
}

/** The URL without its trailing slash. No message repeats the value, which may hold a password. */
export function cleanBaseUrl(value: unknown, { allowInsecureHttp }: { allowInsecureHttp?: boolean }): string {
  // In a browser, a path means the page's own origin, which is as safe as the page.
  const page = /^\/(?![/\\\s])/.test(value as string)
    ? (globalThis as { location?: { href: string; origin: string } }).location
    : undefined;
  let url: URL | undefined;
  try {
    url = new URL(value as string, page?.href);
  } catch {}
  // Credentials, a query or a fragment would make the two sides differ.
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname) {
    refuse("baseUrl must start with https:// and have no credentials, query or fragment.");
  }
  if (
    url.protocol === "http:" &&
    !isLoopback(url) &&
    url.origin !== page?.origin &&
    allowInsecureHttp !== true
  ) {
    refuse("baseUrl is plain http, which exposes the token. Use https, or set allowInsecureHttp.");
  }
  return url.href.replace(/\/+$/, "");
}
