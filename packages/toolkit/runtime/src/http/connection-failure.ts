import { ConnectionError } from "../errors/call-errors.ts";
import type { Call } from "./call.ts";
import { diagnose } from "./diagnosis.ts";
import { failure } from "./failure.ts";
import { redact } from "./redact.ts";

/** The error for an attempt whose transport failed. It also records how far the attempt got. */
export function connectionFailure(call: Call, cause: unknown): ConnectionError {
  // fetch wraps the real failure in a bare "fetch failed".
  const root: Error & { code?: unknown } = Object((cause as Error | undefined)?.cause ?? cause);
  call.last.broken = true;
  const advice = diagnose(call, cause) ?? "Check baseUrl and the network.";
  const reason = redact(`${root.message || root.code || cause}`, call.last.secrets);
  return failure(call, ConnectionError, { text: `The connection failed: ${reason}. ${advice}`, cause });
}
