import { posix } from "node:path";
import type { Package } from "../packages.ts";

export const SDK = "@codesec/sdk";

/** Where an install from git holds the built packages. Under `node_modules`, they find each other by name. */
export const PACKAGES_FOLDER = "dist/node_modules";

/** The fields that make the root package the SDK, with every other package and command inside it. */
export function rootFields(packages: Package[]): Record<string, unknown> {
  const sdk = packages.find(({ name }) => name === SDK);
  if (!sdk) throw new Error(`${SDK} is not among the public packages.`);
  const commands = packages.flatMap(({ name, bin = {} }) =>
    Object.entries(bin).map(([command, file]): Entry => [command, posix.join(PACKAGES_FOLDER, name, file)]),
  );
  // npm links each of these into the user's node_modules, and asks no registry.
  const links = packages
    .filter((each) => each !== sdk)
    .map(({ name }): Entry => [name, `file:${PACKAGES_FOLDER}/${name}`]);
  return {
    main: sdk.main,
    exports: sdk.exports,
    typesVersions: sdk.typesVersions,
    files: sdk.files,
    bin: sorted(commands),
    dependencies: sorted(outsideDependencies(packages)),
    optionalDependencies: sorted(links),
  };
}

type Entry = [name: string, value: string];

function outsideDependencies(packages: Package[]): Entry[] {
  const ranges = new Map<string, string>();
  for (const { name: owner, dependencies = {} } of packages) {
    for (const [name, range] of Object.entries(dependencies)) {
      if (range.startsWith("workspace:")) continue;
      const other = ranges.get(name) ?? range;
      if (other !== range) {
        throw new Error(
          `${owner} needs ${name} ${range}, and another package needs ${other}. An install from git holds one copy: give both the same range.`,
        );
      }
      ranges.set(name, range);
    }
  }
  return [...ranges];
}

function sorted(entries: Entry[]): Record<string, string> {
  return Object.fromEntries(entries.sort(([a], [b]) => (a < b ? -1 : 1)));
}
