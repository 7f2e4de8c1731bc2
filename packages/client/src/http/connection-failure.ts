import { variable } from "../environment.ts";
import { ConnectionError } from "../errors/connection-error.ts";
import { type Call, failure } from "./call.ts";

interface Cause {
  code?: unknown;
  syscall?: string;
  message?: string;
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

/** The error for an attempt whose transport failed. It also records how far the attempt got. */
export function connectionFailure(call: Call, cause: unknown, usesFetch: boolean): ConnectionError {
  const { last } = call;
  // fetch wraps the real failure in a bare "fetch failed".
  const root: Cause = Object((cause as Cause | undefined)?.cause ?? cause);
  const badCertificate = /CERT|LEAF_SIGNATURE/.test(`${root.code}`);
  last.sent &&= !!last.status || !(badCertificate || neverOpened(root));
  last.broken = !badCertificate;

  let advice = badCertificate
    ? "Check the server's certificate, or give its CA."
    : "Check baseUrl and the network.";
  if (usesFetch && (badCertificate || variable("HTTPS_PROXY") || variable("https_proxy"))) {
    advice += ' For HTTPS_PROXY or a private CA, use nodeTransport() from "@codesec/sdk/node".';
  }
  return failure(
    call,
    ConnectionError,
    `The connection failed: ${root.message || root.code || cause}. ${advice}`,
    {
      cause,
    },
  );
}
