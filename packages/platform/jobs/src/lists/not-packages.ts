import { namesOtherKind } from "../ecosystems.ts";

/** In a column of ids, this tells an advisory's from the number of a row. */
export const ADVISORY_ID: RegExp = /^[a-z]+-[\w.:-]+$/i;

/** What lists of indicators hold beside packages, and no package looks like. */
const NEVER_PACKAGES: [what: string, shape: RegExp][] = [
  ["a hash", /^(\w+[:=-]\s*)?[\da-f]{32,128}(\s|$)/i],
  ["a wallet's address", /^0x[\da-f]{40}$/i],
  ["a URL", /^[a-z]+(:|\[:\])\/\//i],
  ["an IP address", /^\d{1,3}((\.|\[\.\])\d{1,3}){3}([:/]\d+)?$/],
  ["a domain", /\[\.\]/],
  ["an advisory's id", /^(CVE|GHSA|MAL|PYSEC|RUSTSEC|GO)-\w{4}-[\w-]+$/],
  [
    "a container image",
    /@sha256:|^([\w.-]+\.)?(docker\.io|ghcr\.io|quay\.io|gcr\.io|ecr\.aws|azurecr\.io)\//i,
  ],
  ["a GitHub Action", /^[\w.-]+\/[\w./-]+@[\da-f]{40}$/i],
];

/** What a package may look like too. Such a row is asked for, and counts as checked only if the name is in use. */
const LOOKALIKES: [what: string, shape: RegExp][] = [
  ["a file", /^[\w./-]+\.([cm]?js|sh|py|pth|ps1|bat|vbs|exe|dll|so|bin|jar|zip|t?gz|whl|json|ya?ml|txt)$/],
  [
    "a domain",
    /^(?!(socket|engine)\.io$)([a-z\d-]+\.)+([a-z]{2}|com|net|org|info|biz|xyz|site|online|top|cloud|dev|app|tech|zone|club|shop|store|live|link|help|fun|pro|icu|space|website|onion|example|test|invalid)(:\d+|\/[^@\s]*)?$/i,
  ],
  ["a GitHub Action", /^[\w-]+\/[\w./-]+@v\d[\d.]*$|^(?=[^@]*\bactions?\b)[\w-]+\/[\w./-]+(@|$)/i],
  ["a container image", /^[\w.-]+\/[\w./-]+:\w|:(latest|stable|main|edge|all|any)$|:.*\b(alpine|slim)/i],
  // `kite:1.0.1` is how lists write a package. A shorter tag, or the name of a common image, is more often an image.
  [
    "a container image",
    /^[\w.-]+:\d+(\.\d+)?$|^(nginx|httpd|node|python|golang|ruby|php|alpine|busybox|redis|postgres|mysql|mongo):\d/,
  ],
];

export function refuseNonPackage(row: string): void {
  const what = NEVER_PACKAGES.find(([, shape]) => shape.test(row))?.[0];
  if (what) throw new Error(`it is ${what}, and only packages can be checked`);
}

export function lookalikeOf(row: string): string | undefined {
  const prefix = /^(\w+):/.exec(row)?.[1];
  if (prefix && namesOtherKind(prefix)) return `of the type "${prefix}"`;
  return LOOKALIKES.find(([, shape]) => shape.test(row))?.[0];
}
