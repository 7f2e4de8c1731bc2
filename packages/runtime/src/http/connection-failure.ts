import { variable } from "../environment.ts";
import { ConnectionError } from "../errors/call-errors.ts";
import type { Call } from "./call.ts";
import { failure } from "./failure.ts";
import { redact } from "./redact.ts";

interface Cause {
  code?: unknown;
  syscall?: string;
  message?: string;
  /** From our own transport, when trying again won't help. */
  advice?: string;
  cause?: Cause;
  errors?: Cause[];
}

/** fetch wraps the real failure in a bare "fetch failed". */
function rootOf(error: Cause): Cause {
  return error.cause ?? error;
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

/** What to do about a failure that would only come again, or nothing for one that may pass. */
function lastingAdvice(error: Cause): string | undefined {
  const root = rootOf(error);
  if (isBadCertificate(root)) return "Check the server's certificate, or give its CA.";
  // Node's fetch turns a 407 into an error that says nothing at all.
  const wantsProxyLogin = error.message === "fetch failed" && !root.code && !root.message;
  return wantsProxyLogin ? "A proxy may want credentials (407)." : root.advice;
}

function adviceFor({ session: { profile, options } }: Call, error: Cause): string {
  const root = rootOf(error);
  const advice = lastingAdvice(error) ?? "Check baseUrl and the network.";
  if (options.transport) return advice;
  const remedy = `use nodeTransport() from "${profile.nodeEntry ?? "@codesec/runtime/node"}".`;
  if (/(HEADERS|BODY)_TIMEOUT/.test(`${root.code}`)) {
    return `Node's fetch waits 300 s at most. For a longer timeoutMs, ${remedy}`;
  }
  const hasProxy = profile.envPrefix && (variable("HTTPS_PROXY") || variable("https_proxy"));
  return hasProxy || isBadCertificate(root) ? `${advice} For HTTPS_PROXY or a private CA, ${remedy}` : advice;
}

/** The error for an attempt whose transport failed. It also records how far the attempt got. */
export function connectionFailure(call: Call, cause: unknown): ConnectionError {
  const { last } = call;
  const error: Cause = Object(cause);
  const root = rootOf(error);
  const neverLeft = !last.status && (isBadCertificate(root) || neverOpened(root));
  if (neverLeft) last.sent = false;
  last.broken = !lastingAdvice(error);

  const reason = redact(`${root.message || root.code || cause}`, last.secrets);
  const text = `The connection failed: ${reason}. ${adviceFor(call, error)}`;
  return failure(call, ConnectionError, { text, cause });
}
