import { cached } from "@codesec/model";
import type { Random } from "./random.ts";
import type { Dependency, Lockfile } from "./store.ts";

type Package = [name: string, license: string, ...versions: string[]];

const ECOSYSTEMS: { ecosystem: string; paths: string[]; packages: Package[] }[] = [
  {
    ecosystem: "npm",
    paths: ["package-lock.json", "pnpm-lock.yaml", "web/yarn.lock"],
    packages: [
      ["lodash", "MIT", "4.17.4", "4.17.15", "4.17.20", "4.17.21"],
      ["lodash.merge", "MIT", "4.6.1", "4.6.2"],
      ["@babel/core", "MIT", "7.9.0", "7.23.2", "7.26.0"],
      ["@types/lodash", "MIT", "4.14.202", "4.17.13"],
      ["axios", "MIT", "0.21.1", "1.6.0", "1.7.9"],
      ["express", "MIT", "4.17.1", "4.21.2", "5.0.0-beta.1"],
      ["minimist", "MIT", "1.2.5", "1.2.8"],
      ["react", "MIT", "17.0.2", "18.3.1"],
      ["semver", "ISC", "5.7.1", "7.6.3"],
      ["typescript", "Apache-2.0", "4.9.5", "5.7.2"],
      ["ua-parser-js", "MIT", "0.7.28", "0.7.29", "0.7.33", "1.0.37", "1.0.39"],
    ],
  },
  {
    ecosystem: "pypi",
    paths: ["poetry.lock", "tools/requirements.txt"],
    packages: [
      ["certifi", "MPL-2.0", "2022.12.7", "2024.8.30"],
      ["django", "BSD-3-Clause", "3.2.18", "4.2", "4.2.16", "5.1.4"],
      ["jinja2", "BSD-3-Clause", "2.11.3", "3.1.4"],
      ["psycopg2", "LGPL-3.0-or-later", "2.8.6", "2.9.10"],
      ["pyyaml", "MIT", "5.3.1", "6.0.2"],
      ["requests", "Apache-2.0", "2.25.1", "2.31.0", "2.32.3"],
      ["urllib3", "MIT", "1.26.5", "2.2.3"],
    ],
  },
  {
    ecosystem: "maven",
    paths: ["pom.xml", "service/gradle.lockfile"],
    packages: [
      ["com.fasterxml.jackson.core:jackson-databind", "Apache-2.0", "2.9.10.7", "2.9.10.8", "2.18.2"],
      ["com.google.guava:guava", "Apache-2.0", "19.0", "23.0"],
      ["mysql:mysql-connector-java", "GPL-2.0-only", "5.1.49", "8.0.28"],
      ["org.apache.commons:commons-text", "Apache-2.0", "1.9", "1.10.0"],
      ["org.apache.logging.log4j:log4j-core", "Apache-2.0", "2.14.1", "2.17.1", "2.20.0", "2.24.3"],
      ["org.springframework:spring-core", "Apache-2.0", "5.3.17", "6.1.14"],
    ],
  },
  {
    ecosystem: "gomod",
    paths: ["go.mod"],
    packages: [
      ["github.com/gin-gonic/gin", "MIT", "v1.7.7", "v1.10.0"],
      ["golang.org/x/crypto", "BSD-3-Clause", "v0.0.0-20210921155107-089bfa567519", "v0.31.0"],
      ["golang.org/x/net", "BSD-3-Clause", "v0.7.0", "v0.17.0", "v0.33.0"],
      ["google.golang.org/grpc", "Apache-2.0", "v1.56.2", "v1.68.1"],
    ],
  },
  {
    ecosystem: "cargo",
    paths: ["Cargo.lock"],
    packages: [
      ["openssl", "Apache-2.0", "0.10.48", "0.10.68"],
      ["serde", "MIT", "1.0.130", "1.0.216"],
      ["tokio", "MIT", "1.18.4", "1.42.0"],
    ],
  },
];

const TRANSITIVE = new Set(["lodash.merge", "minimist", "semver", "certifi", "urllib3", "golang.org/x/net"]);

export function newestVersion(name: string): string | undefined {
  return ECOSYSTEMS.flatMap(({ packages }) => packages)
    .find(([each]) => each === name)
    ?.at(-1);
}

/** A lockfile for each ecosystem that a project uses. There is always one at least. */
export function makeLockfiles(random: Random): Lockfile[] {
  const main = random.pick(ECOSYSTEMS);
  return ECOSYSTEMS.filter((each) => each === main || random.chance(each.ecosystem === "npm" ? 35 : 8)).map(
    ({ ecosystem, paths, packages }) => {
      const surelyUsed = random.pick(packages);
      const dependencies = packages
        .filter((each) => each === surelyUsed || random.chance(70))
        .map(
          ([name, license, ...versions]): Dependency => ({
            name,
            version: random.pick(versions),
            ecosystem,
            license,
            transitivity: TRANSITIVE.has(name) ? "TRANSITIVE" : "DIRECT",
          }),
        );
      return { path: random.pick(paths), dependencies };
    },
  );
}

/** Gives a function that fills a project's first lockfile with made-up packages, until the project has `count`. */
export function lockfileFiller(
  count: number,
  random: Random,
): (lockfiles: readonly Lockfile[]) => Lockfile[] {
  const catalogues = new Map<string, Dependency[]>();
  function catalogueOf(ecosystem: string): Dependency[] {
    const prefix = { maven: "com.example:", gomod: "example.com/" }[ecosystem] ?? "";
    return cached(catalogues, ecosystem, () =>
      Array.from(
        { length: count * 4 },
        (_, index): Dependency => ({
          name: `${prefix}library-${index}`,
          version: `${ecosystem === "gomod" ? "v" : ""}${random.below(9)}.${random.below(30)}.${random.below(10)}`,
          ecosystem,
          license: "MIT",
          transitivity: "TRANSITIVE",
        }),
      ),
    );
  }

  return (lockfiles) => {
    let room = count;
    const kept = lockfiles.flatMap(({ path, dependencies }) => {
      const fitting = dependencies.slice(0, room);
      room -= fitting.length;
      return fitting.length > 0 ? [{ path, dependencies: fitting }] : [];
    });
    const first = kept[0]?.dependencies ?? [];
    const start = random.below(count * 3);
    for (const filler of catalogueOf(first[0]?.ecosystem ?? "npm").slice(start, start + room))
      first.push(filler);
    return kept;
  };
}
