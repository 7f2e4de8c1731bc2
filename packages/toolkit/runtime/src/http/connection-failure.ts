import { ConnectionError } from "../errors/call-errors.ts";
import { CodesecError } from "../errors/codesec-error.ts";
import type { Attempt } from "./call.ts";
import { diagnose } from "./diagnosis.ts";
import { failure } from "./failure.ts";
import { redact } from "./redact.ts";

/** The error for an attempt whose transport failed, unless that is one of ours already. It also records how far the attempt got. */
export function connectionFailure(attempt: Attempt, cause: unknown): CodesecError {
  if (cause instanceof CodesecError) return cause;
  // fetch wraps the real failure in a bare "fetch failed".
  const root: Error & { code?: unknown } = Object((cause as Error | undefined)?.cause ?? cause);
  attempt.broken = true;
  const advice = diagnose(attempt, cause) ?? "Check baseUrl and the network.";
  const reason = redact(`${root.message || root.code || cause}`, attempt.secrets);
  return failure(attempt, ConnectionError, { text: `The connection failed: ${reason}. ${advice}`, cause });
}
