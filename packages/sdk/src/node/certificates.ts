import { X509Certificate } from "node:crypto";
import { createSecureContext, rootCertificates, type SecureContext } from "node:tls";
import { InputError } from "@codesec/client";

export type Certificates = string | Uint8Array | readonly (string | Uint8Array)[];

/** Node's own authorities and the given ones. Made once, because parsing them costs more than a handshake. */
export function trusting(ca: Certificates): SecureContext {
  const own = [ca].flat().flatMap((pem) => {
    const text = typeof pem === "string" ? pem : new TextDecoder().decode(pem);
    const found = text.match(/-----BEGIN CERTIFICATE-----[^-]+-----END CERTIFICATE-----/g);
    try {
      // Node skips what it can't read, and the mistake would show only as a refused certificate.
      return (found ?? [pem]).map((certificate) => new X509Certificate(certificate).toString());
    } catch (cause) {
      throw new InputError(
        "nodeTransport: ca must be a certificate file's contents (PEM or DER), not its path.",
        { cause },
      );
    }
  });
  return createSecureContext({ ca: [...rootCertificates, ...own] });
}
