import { buildModel } from "@codesec/model/load";
import fc from "fast-check";
import ts from "typescript";
import { expect, test } from "vitest";
import { literal } from "../src/emit/source-text.ts";
import { emitted, json } from "./project.ts";

const PIECES = [
  ...["*/", "/*", "//", "*", "/", '"', "'", "`", "${", "}", "\\", "\\u", ";", ")", " ", "\t", "</script>"],
  ...["\n", "\r", "\r\n", "\u2028", "\u2029", "\u0085", "\u202e", "\0", "\ud800", "é", "😀"],
  ...["@deprecated", "@ts-expect-error", "__proto__", "constructor", "default", "escaped()"],
];
const hostile = fc
  .array(
    fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(...PIECES) },
      fc.string({ unit: "binary", maxLength: 3 }),
    ),
    {
      minLength: 1,
      maxLength: 6,
    },
  )
  .map((pieces) => pieces.join(""));

/** The text stands in every place from which words reach the code. */
function documentWith(text) {
  const word = { type: "string", description: text, default: text };
  const pointer = `#/components/schemas/${encodeURIComponent(text.toWellFormed().replaceAll("~", "~0").replaceAll("/", "~1"))}`;
  const record = {
    type: "object",
    description: text,
    properties: { [text]: word, kind: { enum: [text, "other"] } },
  };
  return {
    openapi: "3.1.0",
    info: { title: text, version: text },
    servers: [{ url: "https://shop.example" }],
    security: [{ [text]: [] }],
    paths: {
      "/things": {
        post: {
          operationId: text,
          summary: text,
          description: text,
          "x-assumption": { keyword: "responses", reason: `Because ${text}` },
          parameters: [
            { name: `q${text}`, in: "query", required: true, description: text, schema: word, example: text },
          ],
          requestBody: json({
            type: "object",
            required: ["thing"],
            properties: { thing: { $ref: pointer } },
          }),
          responses: { 200: { description: text, ...json({ $ref: pointer }) } },
        },
      },
    },
    components: {
      schemas: { [text.toWellFormed()]: record },
      securitySchemes: { [text]: { type: "apiKey", in: "header", name: "key", description: text } },
    },
  };
}

const STATEMENTS = {
  "types.ts": /^(InterfaceDeclaration |TypeAliasDeclaration ){4}FirstStatement $/,
  "index.ts": /^(ImportDeclaration ){3}(ExportDeclaration ){2}(\w+ ){4}ExportDeclaration FirstStatement $/,
};

function read(name, text) {
  const file = ts.createSourceFile(name, text, ts.ScriptTarget.ES2022, true);
  const found = { calls: 0, tags: new Set(), strings: new Set() };
  function visit(node) {
    if (ts.isCallExpression(node)) found.calls++;
    if (ts.isStringLiteral(node)) found.strings.add(node.text);
    for (const { tags = [] } of node.jsDoc ?? [])
      for (const { tagName } of tags) found.tags.add(tagName.text);
    ts.forEachChild(node, visit);
  }
  visit(file);
  const statements = file.statements.map(({ kind }) => `${ts.SyntaxKind[kind]} `).join("");
  return {
    ...found,
    statements,
    errors: file.parseDiagnostics.map(({ messageText }) => messageText),
    directives: file.commentDirectives ?? [],
  };
}

test("a document's text stays text: it adds no statement, call, doc tag or directive, and keeps its value", async () => {
  await fc.assert(
    fc.asyncProperty(hostile, async (text) => {
      const { model } = buildModel(documentWith(text));
      const files = await emitted(model);
      expect(model.skipped).toEqual([]);
      for (const [name, pattern] of Object.entries(STATEMENTS)) {
        const source = files.get(name);
        const { errors, directives, statements, calls, tags, strings } = read(name, source);
        expect([...errors, ...directives]).toEqual([]);
        expect(statements).toMatch(pattern);
        expect(calls).toBe(name === "index.ts" ? 2 : 0);
        expect([...tags].filter((tag) => tag !== "default" && tag !== "example")).toEqual([]);
        expect(strings).toContain(text);
        expect(source).not.toMatch(/[\0\r\u2028\u2029\u202e]/);
      }
      expect(JSON.parse(files.get("model.json")).info.title).toBe(text);
    }),
    { numRuns: 100, seed: 1, examples: PIECES.map((piece) => [piece]) },
  );
});

test("a value written as a literal evaluates to itself", () => {
  const value = fc.dictionary(hostile, fc.oneof(hostile, fc.array(hostile), fc.dictionary(hostile, hostile)));
  fc.assert(
    fc.property(value, (given) => {
      expect(JSON.stringify(new Function(`return ${literal(given)}`)())).toBe(JSON.stringify(given));
    }),
    { seed: 1, examples: [[JSON.parse('{ "__proto__": "x" }')]] },
  );
});
