import { X509Certificate } from "node:crypto";
import { readFileSync } from "node:fs";
import tls, { type SecureContext } from "node:tls";
import { InputError } from "../errors/call-errors.ts";

export type Certificates = string | Uint8Array | readonly (string | Uint8Array)[];

/** What Node trusts by default, which a `ca` of our own would replace. */
function defaultAuthorities(): readonly string[] {
  // From Node 22.15 this also knows of the system's store, where that is turned on.
  const { getCACertificates } = tls as { getCACertificates?(): string[] };
  if (getCACertificates) return getCACertificates();
  try {
    return [...tls.rootCertificates, readFileSync(process.env.NODE_EXTRA_CA_CERTS ?? "", "utf8")];
  } catch {
    // Node has already warned of a file that it can't read, and goes on without it.
    return tls.rootCertificates;
  }
}

/** Node's default authorities and the given ones. Made once, because parsing them costs more than a handshake. */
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
  return tls.createSecureContext({ ca: [...defaultAuthorities(), ...own] });
}
