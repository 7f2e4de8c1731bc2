import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildModel } from "@codesec/model/load";
import { expect, test } from "vitest";
import { compile, compileUsage, generated } from "./compile.ts";
import { documentWith, emitted, operation } from "./project.ts";

test("in a bundler's project, the types take what is valid and refuse what is not", async () => {
  const settings = {
    module: "esnext",
    moduleResolution: "bundler",
    types: [],
    allowImportingTsExtensions: true,
  };
  expect(await compileUsage("module", settings)).toBe("");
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
