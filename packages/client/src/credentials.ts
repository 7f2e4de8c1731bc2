import { refuse } from "./checks.ts";

// No message here repeats the value: any of them may hold a secret.

export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|127(\.\d+){3}|\[::1])$/.test(hostname);
}

/** The URL without its trailing slash. */
export function cleanBaseUrl(value: unknown, allowInsecureHttp: boolean | undefined): string {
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

/** Forgives what copying a token adds: white space around it, and `Bearer` in front. */
export function cleanToken(value: unknown): string {
  const token = typeof value === "string" ? value.trim().replace(/^bearer(\s+|$)/i, "") : "";
  return /^[!-~]+$/.test(token)
    ? token
    : refuse("token must be a non-empty string of visible ASCII characters.");
}
