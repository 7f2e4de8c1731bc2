// What only Node can tell, such as the codes of its network errors. The build for browsers takes `diagnosis.browser.ts` instead.
import { refuse } from "../checks.ts";
import { variable } from "../environment.ts";
import type { ClientOptions } from "../options.ts";
import type { Attempt } from "./call.ts";

interface Cause {
  code?: unknown;
  syscall?: string;
  message?: string;
  /** From our own transport, when trying again won't help. */
  advice?: string;
  cause?: Cause;
  errors?: Cause[];
}

/** Only these prove that no byte was sent. A reset or a broken pipe may come after the server has acted. */
function neverOpened({ code, syscall, message, errors }: Cause): boolean {
  // Node tries each address of a host, and reports them together.
  if (errors?.length) return errors.every(neverOpened);
  return (
    syscall === "connect" ||
    message === "bad port" ||
    /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|UND_ERR_CONNECT_TIMEOUT)$/.test(`${code}`)
  );
}

function isBadCertificate({ code }: Cause): boolean {
  return /CERT|LEAF_SIGNATURE/.test(`${code}`);
}

export function checkTransport({ fetch, transport }: ClientOptions): void {
  if (transport && (fetch || !transport["~send"]))
    refuse("Give either fetch, or a transport from nodeTransport().");
}

/** Advice for a status that only a program outside a browser can see into. */
export function adviceOutsideBrowsers(status: number, headers: Headers | undefined): string | undefined {
  const location = status < 400 && headers?.get("location");
  return location
    ? `Redirects are not followed: check baseUrl. It leads to ${location}`
    : proxyAdvice(status);
}

function proxyAdvice(status: number): string | undefined {
  return status === 407 ? "A proxy may want credentials (407)." : undefined;
}

/** What to do about a failure that would only come again, or nothing for one that may pass. */
function lastingAdvice(error: Cause, root: Cause): string | undefined {
  if (isBadCertificate(root)) return "Check the server's certificate, or give its CA.";
  // Node's fetch turns a 407 into an error that says nothing at all.
  const wantsProxyLogin = error.message === "fetch failed" && !root.code && !root.message;
  return wantsProxyLogin ? proxyAdvice(407) : root.advice;
}

/** Gives any special advice for a failed connection, and notes on the attempt that it never left, or would only fail again. */
export function diagnose(attempt: Attempt, thrown: unknown): string | undefined {
  const { profile, options } = attempt.call.session;
  const error: Cause = Object(thrown);
  const root = error.cause ?? error;
  const advice = lastingAdvice(error, root);
  if (advice) attempt.broken = false;
  if (!attempt.status && (isBadCertificate(root) || neverOpened(root))) attempt.sent = false;

  if (options.transport) return advice;
  const remedy = `use nodeTransport() from "${profile.nodeEntry ?? "@codesec/runtime/node"}".`;
  if (/(HEADERS|BODY)_TIMEOUT/.test(`${root.code}`)) {
    return `Node's fetch waits 300 s at most. For a longer timeoutMs, ${remedy}`;
  }
  const hasProxy = profile.envPrefix && (variable("HTTPS_PROXY") || variable("https_proxy"));
  return hasProxy || isBadCertificate(root)
    ? `${advice ?? "Check baseUrl and the network."} For HTTPS_PROXY or a private CA, ${remedy}`
    : advice;
}
