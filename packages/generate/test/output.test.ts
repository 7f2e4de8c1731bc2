import { spawnSync } from "node:child_process";
import { once } from "node:events";
import { appendFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { createClient } from "@codesec/client";
import ts from "typescript";
import { afterAll, expect, onTestFinished, test } from "vitest";

import { loadDocument } from "../src/document.ts";
import { generate } from "../src/generate.ts";
import { staleFiles, writeFiles } from "../src/output.ts";

const here = import.meta.dirname;
// Inside the package, so that the output can import @codesec/client.
mkdirSync(join(here, "../dist"), { recursive: true });
const folder = mkdtempSync(join(here, "../dist/library-"));
const spec = join(here, "fixtures/library.yaml");
const cli = (...args) =>
  spawnSync(process.execPath, ["--import", "tsx", join(here, "../src/cli.ts"), ...args], {
    encoding: "utf8",
  });

const files = await generate(await loadDocument(spec));
writeFiles(folder, files);
afterAll(() => rmSync(folder, { recursive: true }));

test("the output compiles strictly, and a promoted operation is deprecated only at its old subpaths", () => {
  writeFileSync(
    join(folder, "types.ts"),
    'export * from "./types/src/generated/inputs.ts"; export * from "./types/src/generated/names.ts";',
  );
  const [stable, beta, experimental] = ["stable", "beta", "experimental"].map((level) =>
    join(folder, `sdk/src/generated/${level}.ts`),
  );
  const program = ts.createProgram([stable, beta, experimental], {
    strict: true,
    noEmit: true,
    skipLibCheck: true,
    allowImportingTsExtensions: true,
    module: ts.ModuleKind.NodeNext,
    types: [],
    paths: { "@codesec/types": [join(folder, "types.ts")] },
  });
  expect(ts.getPreEmitDiagnostics(program).map(({ messageText }) => messageText)).toEqual([]);

  const checker = program.getTypeChecker();
  const tags = (file) =>
    Object.fromEntries(
      checker
        .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
        .map((each) => [each.name, each.getJsDocTags().map(({ name }) => name)]),
    );
  expect(tags(stable)).toEqual({ listBooks: ["example"], addBook: ["example"] });
  expect(tags(beta)).toEqual({ listGenres: ["beta", "deprecated", "example"], addBook: ["deprecated"] });
  expect(tags(experimental)).toEqual({ addBook: ["deprecated"] });
});

test("the output makes real calls, and no description runs as code", async () => {
  const replies = ['{"books":[1],"after":"b"}', '{"books":[2]}', "", '["poetry"]'];
  const seen = [];
  const server = createServer(async (request, response) => {
    seen.push(`${request.method} ${request.url} ${Buffer.concat(await request.toArray())}`.trim());
    response.end(replies.shift());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const client = createClient({ baseUrl: `http://127.0.0.1:${server.address().port}`, token: "t" });
  const [stable, beta, names] = await Promise.all(
    ["sdk/src/generated/stable.ts", "sdk/src/generated/beta.ts", "types/src/generated/names.ts"].map(
      (path) => import(join(folder, path)),
    ),
  );

  const books = [];
  for await (const book of stable.listBooks.items(client, { "shelf-id": 3, "by-genre": ["a&b", "c"] }))
    books.push(book);
  expect(books).toEqual([1, 2]);
  expect(
    await beta.addBook(client, { "shelf-id": 3, book: { authorId: "7", sequel: { title: "Two" } } }),
  ).toEqual({});
  expect(await beta.listGenres(client)).toEqual(["poetry"]);
  expect(seen).toEqual([
    "GET /shelves/3/books?limit=50&by-genre=a%26b&by-genre=c",
    "GET /shelves/3/books?after=b&limit=50&by-genre=a%26b&by-genre=c",
    'POST /shelves/3/books {"book":{"authorId":7,"sequel":{"title":"Two"}}}',
    "GET /genres",
  ]);
  expect(beta.addBook).toBe(stable.addBook);
  expect(names.knownValues).toEqual({ Genre: ["poetry", 'sci"fi`*/'] });
  expect(globalThis.escaped).toBeUndefined();
});

test("--check fails on a file that is edited, missing or stray, until it is generated again", () => {
  appendFileSync(join(folder, "sdk/src/generated/beta.ts"), " ");
  rmSync(join(folder, "types/src/generated/names.ts"));
  writeFileSync(join(folder, "sdk/src/generated/old.ts"), "");
  const { status, stderr } = cli(spec, folder, "--check");
  expect([status, stderr.match(/\w+\.ts/g)]).toEqual([1, ["names.ts", "beta.ts", "old.ts"]]);
  expect(cli(spec, folder).status).toBe(0);
  expect(staleFiles(folder, files)).toEqual([]);
});

test("a spec that can't be read is named, with no stack trace", () => {
  expect(cli("missing.yaml", folder)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^missing\.yaml: [^\n]+\n$/),
  });
});
