import { expect, test } from "vitest";
import { orderable, orderOf } from "../src/versions/orders.ts";

const compare = (ecosystem, a, b) => {
  const order = orderOf(ecosystem);
  return Math.sign(order.compare(orderable(a, order), orderable(b, order))) + 0;
};

// Rising, with "=" between equal versions. The examples are those that each ecosystem publishes.
test.each([
  [
    "npm",
    "semver.org, item 11",
    "1.0.0-alpha 1.0.0-alpha.1 1.0.0-alpha.beta 1.0.0-beta 1.0.0-beta.2 1.0.0-beta.11 1.0.0-rc.1 1.0.0=1.0.0+20130313144700 2.0.0 2.1.0 2.1.1",
  ],
  [
    "pypi",
    "PEP 440, summary of permitted suffixes",
    "1.dev0 1.0.dev456 1.0a1 1.0a2.dev456 1.0a12.dev456 1.0a12 1.0b1.dev456 1.0b2 1.0b2.post345.dev456 1.0b2.post345 1.0rc1.dev456 1.0rc1=1.0-RC.1=1.0c1 1.0=1.0.0=v1.0 1.0+abc.5 1.0+abc.7 1.0+5 1.0.post456.dev34 1.0.post456=1.0-456 1.0.15 1.1.dev1 2014.04 1!1.0",
  ],
  [
    "maven",
    "ComparableVersion, qualifiers",
    "1-alpha2snapshot 1-alpha2=1-a2=1-ALPHA-2 1-alpha-123 1-beta-2 1-beta123 1-m2 1-m11 1-rc 1-cr2 1-rc123 1-SNAPSHOT 1=1.0=1.ga=1-final=1.0.0.RELEASE=1-0 1-sp 1-sp2 1-sp123 1-abc 1-def 1-pom-1 1-1-snapshot 1-1 1-2 1-123",
  ],
  [
    "maven",
    "ComparableVersion, numbers",
    "2.0 2.0.a 2-1 2.0.2 2.0.123 2.1.0 2.1-a 2.1b 2.1-c 2.1-1 2.1.0.1 2.2 2.123 11.a2 11.a11 11.b2 11.b11 11.m2 11.m11 11 11.a 11b 11c 11m",
  ],
  [
    "gem",
    "Gem::Version",
    "0.9 1.0.a.2 1.0.a9 1.0.a10=1.0.a.10 1.0.b1 1.0=1.0.0=1.0-x86_64-linux=1.0-java 3.2 3.10",
  ],
  [
    "composer",
    "Composer, versions and stabilities",
    "1.0.0-dev 1.0.0-alpha3=1.0.0-a3 1.0.0-beta2 1.0.0-RC5=v1.0.0-rc.5 1.0.0=v1.0.0=1.0.0.0 1.0.0-p1=1.0.0-patch1 1.0.0-p6 1.0.0-p10 1.0.0.1 1.10.0",
  ],
  [
    "go",
    "Go modules reference",
    "v0.0.0-20170915032832-14c0d48ead0c v0.0.0-20191109021931-daa7c04131f5 v0.0.0 v1.2.3=1.2.3 v1.2.4-0.20191109021931-daa7c04131f5 v1.2.4-pre v1.2.4 v4.1.2+incompatible=v4.1.2",
  ],
  [
    "nuget",
    "NuGet, package versioning",
    "1=1.0=1.00=1.0.0.0 1.0.0.1=1.00.0.1 1.0.1-aaa 1.0.1-alpha10 1.0.1-alpha2=1.0.1-ALPHA2 1.0.1-beta 1.0.1-open 1.0.1-rc.2 1.0.1-rc.10 1.0.1-zzz 1.0.1 1.0.7=1.0.7+r3456",
  ],
])("%s is ordered as in %s", (ecosystem, _, text) => {
  const ranked = text.split(" ").flatMap((equal, rank) => equal.split("=").map((version) => [version, rank]));
  const wrong = ranked.flatMap(([a, aRank]) =>
    ranked
      .filter(([b, bRank]) => compare(ecosystem, a, b) !== Math.sign(aRank - bRank))
      .map(([b]) => `${a} ${b}`),
  );
  expect(wrong).toEqual([]);
});

test.each(["npm", "pypi", "maven", "gem", "composer", "go", "nuget", undefined])(
  "a commit, a URL, a branch or a range has no place in the order of %s",
  (ecosystem) => {
    const odd = [
      "4f2a91c",
      "1".repeat(40),
      "https://a.test/1.0.0.tgz",
      "dev-main",
      "1.x-dev",
      "^1.2.3",
      "1.0 - 2.0",
      "",
    ];
    expect(odd.filter((version) => orderable(version, orderOf(ecosystem)))).toEqual([]);
  },
);
