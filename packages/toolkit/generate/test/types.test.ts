import { spawnSync } from "node:child_process";
import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildModel } from "@codesec/model/load";
import ts from "typescript";
import { expect, test } from "vitest";
import { generate, writeFiles } from "../src/index.ts";
import { documentWith, emitted, operation, scratchFolder, writeJson } from "./project.ts";

const fixture = (name) => join(import.meta.dirname, "fixtures", name);

async function generated(name) {
  const out = scratchFolder();
  const { output, model } = await generate([fixture(name)], { out });
  expect(model.skipped).toEqual([]);
  writeFiles(out, output);
  return { out, files: output.files };
}

const STRICTEST = {
  strict: true,
  noEmit: true,
  skipLibCheck: true,
  target: "es2022",
  noUnusedLocals: true,
  exactOptionalPropertyTypes: true,
  noUncheckedIndexedAccess: true,
  isolatedModules: true,
};

const libraries = new Map();

/** What the compiler says. Its own libraries are parsed once for all the programs. */
function compile(files, settings) {
  const { options } = ts.convertCompilerOptionsFromJson({ ...STRICTEST, ...settings }, import.meta.dirname);
  const host = ts.createCompilerHost(options);
  const { getSourceFile } = host;
  host.jsDocParsingMode = ts.JSDocParsingMode.ParseForTypeErrors;
  host.getSourceFile = (name, ...rest) => {
    if (!name.includes("/typescript/lib/")) return getSourceFile(name, ...rest);
    if (!libraries.has(name)) libraries.set(name, getSourceFile(name, ...rest));
    return libraries.get(name);
  };
  return ts.formatDiagnostics(ts.getPreEmitDiagnostics(ts.createProgram(files, options, host)), host);
}

test.each([
  [
    "a Node project",
    "module",
    { module: "nodenext", lib: ["es2022"], types: ["node"], verbatimModuleSyntax: true },
  ],
  ["a CommonJS project", "commonjs", { module: "nodenext", types: [], declaration: true }],
  [
    "a bundler's project",
    "module",
    { module: "esnext", moduleResolution: "bundler", types: [], allowImportingTsExtensions: true },
  ],
])("in %s, the types take what is valid and refuse what is not", async (_, type, settings) => {
  const files = [];
  for (const name of ["shapes", "narrowing"]) {
    const { out } = await generated(`${name}.yaml`);
    writeJson(out, "package.json", { type });
    copyFileSync(fixture(`${name}-usage.ts`), join(out, "usage.ts"));
    files.push(...readdirSync(out).flatMap((file) => (file.endsWith(".ts") ? join(out, file) : [])));
  }
  expect(compile(files, settings)).toBe("");
});

test("each @example compiles, with whatever its operation requires", async () => {
  const sources = [];
  for (const name of ["shapes.yaml", "pagination.yaml", "narrowing.yaml"]) {
    const { out, files } = await generated(name);
    const index = files.get("index.ts");
    const examples = [...index.matchAll(/@example\n(.*?)\*\//gs)].map(([, lines]) =>
      lines.replace(/^ \*/gm, ""),
    );
    expect(examples).toHaveLength(index.match(/^export const/gm).length);
    sources.push(join(out, "examples.ts"));
    writeFileSync(
      sources.at(-1),
      `${index}\ndeclare const client: Client;\n${examples.map((code) => `{${code}}`).join("\n")}`,
    );
  }
  expect(compile(sources, { module: "nodenext", types: [] })).toBe("");
});

test("the output runs under tsx, and a promoted operation is the same function at its old level", async () => {
  const { out } = await generated("shapes.yaml");
  const script = `
    import { createClient, operation } from "./index.ts";
    import { putPhoto } from "./beta.ts";
    import { putPhoto as promoted } from "./experimental.ts";
    const fetch = async (url) => Response.json({ why: url });
    console.log((await operation(createClient({ fetch }))).why, putPhoto === promoted);`;
  const args = ["--import", "tsx", "--input-type=module", "-e", script];
  expect(spawnSync(process.execPath, args, { cwd: out, encoding: "utf8" })).toMatchObject({
    stderr: "",
    stdout: "https://shop.example/globals true\n",
  });
});

test.each(["index.ts", "beta.ts", "experimental.ts", "types.ts"])(
  "%s is as it was reviewed",
  async (name) => {
    const { files } = await generated("library.yaml");
    await expect(files.get(name)).toMatchFileSnapshot(`__snapshots__/${name}.txt`);
  },
);

async function typeNames(paths, schemas, previous) {
  const files = await emitted(buildModel(documentWith(paths, schemas)).model, previous);
  return JSON.parse(files.get("model.json")).typeNames;
}

const PETS = { "/pets": { get: operation("listPets") } };

test("types' names don't depend on the order of the schemas", async () => {
  const schemas = ["pet-tag", "pet_tag", "pet.tag", "PetTag", "PetTagSchema", "名前", "住所"].map((name) => [
    name,
    {},
  ]);
  const names = await typeNames(PETS, Object.fromEntries(schemas));
  expect(await typeNames(PETS, Object.fromEntries(schemas.toReversed()))).toEqual(names);
  expect(new Set(Object.values(names)).size).toBe(schemas.length + 2);
  expect(names).toMatchObject({ "schema PetTag": "PetTag", "schema PetTagSchema": "PetTagSchema" });
});

test("a type keeps its name when the document grows a rival for it", async () => {
  const schemas = { "pet-tag": {}, GetPetResult: {} };
  const before = await typeNames(PETS, schemas);
  const after = await typeNames(
    { ...PETS, "/pet": { get: operation("getPet") } },
    { ...schemas, PetTag: {} },
    before,
  );
  expect(after).toMatchObject({
    ...before,
    "schema PetTag": "PetTagSchema",
    "Result getPet": "GetPetOperationResult",
  });
});

test("a type keeps its name when the runtime gains an export of that name", async () => {
  const { model } = buildModel(documentWith(PETS, { Transport: { type: "string" } }));
  expect((await emitted(model)).get("types.ts")).toContain("export type TransportSchema = string");
  const files = await emitted(model, { "schema Transport": "Transport" });
  expect(files.get("types.ts")).toContain("export type Transport = string");
  expect(files.get("index.ts")).not.toContain("Transport");
});

test("hover says once that an operation takes only one kind of token", async () => {
  const userOnly = (name, description) => ({
    get: operation(name, { description, security: [{ user: [] }] }),
  });
  const document = documentWith({
    "/a": userOnly("getA", "Reads a."),
    "/b": userOnly("getB", "Reads b. It takes a user's token."),
    "/c": { get: operation("getC", { security: [{ user: [] }, { robot: [] }] }) },
  });
  const bearer = { type: "http", scheme: "bearer" };
  document.components.securitySchemes = {
    robot: bearer,
    user: { ...bearer, "x-advice": { 401: "This takes a user's token." } },
  };
  const source = (await emitted(buildModel(document).model)).get("index.ts");
  expect(source.match(/(?<=^ \* ).*user's token.*/gm)).toEqual([
    "This takes a user's token.",
    "Reads b. It takes a user's token.",
  ]);
});
