// An SDK's folder as a package that can be published. The generator loads this only for `--package`.
import { existsSync, readdirSync } from "node:fs";
import { join, sep } from "node:path";
import type { Emitter, TextFile } from "../emit/emitter.ts";
import { FOLDER, type Layout } from "../layout.ts";
import { isOurs } from "../output.ts";
import { manifestText, readManifest } from "./manifest.ts";
import { llmsText, readme } from "./readme.ts";
import type { PackageRecord, StoredModel } from "./record.ts";
import { BUILD_TOOLS, buildFiles, entryModules, YOURS } from "./sources.ts";
import { VENDOR, vendor, vendorSpecifier } from "./vendor.ts";

const PACKAGE_NAME = /^(@[a-z\d][a-z\d._-]*\/)?[a-z\d][a-z\d._-]*$/;
const BIN_NAME = /^[A-Za-z][\w-]*$/;
const { notice } = FOLDER;

export interface Packaging {
  layout: Layout;
  record: PackageRecord;
  /** The command's variables, which the SDK reads too. */
  envPrefix: string | undefined;
  emitter: Emitter;
  /** What an earlier run may have written for the package. */
  retired: string[];
}

interface Request {
  out: string;
  name: string;
  bin: string | undefined;
  previous: StoredModel | undefined;
}

export function packagingOf({ out, name, bin, previous }: Request): Packaging {
  if (!PACKAGE_NAME.test(name) || name.length > 214)
    throw new Error(
      `--package must be a name that npm takes, such as @acme/sdk. Got ${JSON.stringify(name)}.`,
    );
  if (bin !== undefined && !BIN_NAME.test(bin))
    throw new Error(`--bin must be letters, digits and hyphens, such as acme. Got ${JSON.stringify(bin)}.`);
  const before = previous?.package;
  const existing = readManifest(join(out, "package.json"));
  const ownersName = existing?.fields.name;
  if (!before && ownersName !== undefined && ownersName !== name)
    throw new Error(`${out} holds another package, ${JSON.stringify(ownersName)}. Choose another folder.`);

  const forCommand = bin ? ["@codesec/command", "@codesec/mock"] : [];
  const vendored = vendor(["@codesec/runtime", "@codesec/runtime/node", ...forCommand], notice);
  const record = { name, bin, dependencies: vendored.dependencies, devDependencies: BUILD_TOOLS };
  const entries = { stable: name, beta: `${name}/beta`, experimental: `${name}/experimental` };
  const runtime = vendorSpecifier("@codesec/runtime");
  const layout = { ...FOLDER, runtime, entries, nodeEntry: `${name}/node` };
  const isUnclaimed = ({ file }: TextFile): boolean =>
    !existsSync(join(out, file)) || isOurs(join(out, file), notice);

  const emitter: Emitter = async ({ model }) => {
    const claimable = [
      ...buildFiles(bin),
      { file: "README.md", text: `<!-- ${YOURS} -->\n\n${await readme({ model, record, entries })}` },
      { file: "llms.txt", text: llmsText({ model, record, entries }).replace("\n", ` <!-- ${YOURS} -->\n`) },
    ];
    const changeset =
      previous?.package &&
      (await import("./changeset.ts")).changesetOf(name, { before: previous, after: model, entries });
    return [
      ...[...vendored.files].map(([file, text]) => ({ file, text })),
      ...entryModules(bin),
      { file: "package.json", text: manifestText(model, { now: record, before, existing }), shared: true },
      ...claimable.filter(isUnclaimed),
      ...(changeset ? [changeset] : []),
    ];
  };
  const envPrefix = bin?.toUpperCase().replaceAll("-", "_");
  return { layout, record, envPrefix, emitter, retired: ["cli.ts", "sandbox.ts", ...vendorFilesIn(out)] };
}

function vendorFilesIn(out: string): string[] {
  const folder = join(out, VENDOR);
  const found = existsSync(folder) ? readdirSync(folder, { recursive: true, encoding: "utf8" }) : [];
  return found.map((file) => `${VENDOR}/${file.replaceAll(sep, "/")}`);
}
