// `package.json` is shared with the package's owner. The generator sets what makes the package work, and keeps the rest.
import { existsSync, readFileSync } from "node:fs";
import { isDeepStrictEqual } from "node:util";
import { decode, isRecord, list, type Model, messageOf, record, sortedKeys } from "@codesec/model";
import type { PackageRecord } from "./record.ts";
import { VENDOR } from "./vendor.ts";

type Fields = Record<string, unknown>;

/** The owner's `package.json`, and the text that it was read from. */
export interface Existing {
  fields: Fields;
  text: string;
}

export function readManifest(file: string): Existing | undefined {
  if (!existsSync(file)) return undefined;
  const text = decode(readFileSync(file)).replaceAll("\r\n", "\n");
  try {
    const fields: unknown = JSON.parse(text);
    if (!isRecord(fields)) throw new Error("it holds no object");
    return { fields, text };
  } catch (cause) {
    throw new Error(`${file} is not valid (${messageOf(cause)}). Mend it, so that none of it is lost.`);
  }
}

export function manifestText(
  model: Model,
  { now, before, existing }: { now: PackageRecord; before?: PackageRecord; existing?: Existing },
): string {
  const { name, bin } = now;
  const theirs = existing?.fields ?? {};
  const dropsBin = before?.bin !== undefined && before.bin !== bin;
  const modules = ["index", "beta", "experimental", "node", ...(bin ? ["sandbox"] : [])];
  const bins = { ...without(theirs.bin, dropsBin && before.bin), ...(bin && { [bin]: "./dist/cli.mjs" }) };

  /** A range that the owner has set stays, until the generator needs another. */
  function merged(key: "dependencies" | "devDependencies"): unknown {
    const [wanted, earlier] = [now[key], before?.[key] ?? {}];
    const isOwn = ([name, range]: [string, unknown]): boolean =>
      range !== earlier[name] && (!(name in wanted) || !(name in earlier) || wanted[name] === earlier[name]);
    return sortedKeys({
      ...wanted,
      ...Object.fromEntries(Object.entries(record(theirs[key])).filter(isOwn)),
    });
  }

  const defaults = {
    name,
    version: "0.1.0",
    description: `The TypeScript SDK for ${model.info.title || "the API"}`,
    sideEffects: false,
    engines: { node: ">=20.19" },
  };
  const fields = {
    ...(existing ? {} : defaults),
    ...theirs,
    name,
    version: theirs.version ?? defaults.version,
    type: "module",
    main: "./dist/index.cjs",
    types: "./dist/index.d.cts",
    exports: {
      ...without(theirs.exports, dropsBin && "./sandbox"),
      ...Object.fromEntries(modules.map((each) => [each === "index" ? "." : `./${each}`, entryOf(each)])),
      "./package.json": "./package.json",
    },
    // For TypeScript's older resolution, which doesn't read `exports`.
    typesVersions: theirs.typesVersions ?? { "*": { "*": ["./dist/*.d.cts", "./*"] } },
    bin: Object.keys(bins).length ? bins : undefined,
    files: [...new Set([...list(theirs.files), "dist", "llms.txt", `${VENDOR}/LICENSE`])],
    scripts: { build: "tsdown", prepare: "tsdown", ...record(theirs.scripts) },
    dependencies: merged("dependencies"),
    devDependencies: merged("devDependencies"),
  };
  const text = `${JSON.stringify(fields, null, /^[ \t]+/m.exec(existing?.text ?? "")?.[0] ?? 2)}\n`;
  // A formatter's spacing or order is no reason to write it again.
  return existing && isDeepStrictEqual(JSON.parse(text), theirs) ? existing.text : text;
}

function entryOf(module: string): Fields {
  return {
    import: { types: `./dist/${module}.d.mts`, default: `./dist/${module}.mjs` },
    require: { types: `./dist/${module}.d.cts`, default: `./dist/${module}.cjs` },
  };
}

function without(fields: unknown, key: string | false | undefined): Fields {
  return Object.fromEntries(Object.entries(record(fields)).filter(([name]) => name !== key));
}
