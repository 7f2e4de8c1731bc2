import { join } from "node:path";
import { expect, test } from "vitest";
import { bundle } from "../../src/bundle.ts";
import { prove } from "../../src/prove.ts";
import { generated } from "../generated.ts";

const published = (file) => join(import.meta.dirname, "../../node_modules", file);
const FIGMA = published("@figma/rest-api-spec/openapi/openapi.yaml");

test.each([
  ["Figma", FIGMA, 59],
  ["Blockfrost", published("@blockfrost/openapi/openapi.yaml"), 129],
  ["Dialogporten", published("@digdir/dialogporten-schema/swagger.verified.json"), 29],
  ["Ideal Postcodes", published("@ideal-postcodes/openapi/dist/openapi.json"), 31],
])(
  "every operation of %s compiles, and is sent and read as its document says",
  async (_, document, count) => {
    expect(await prove(document, await generated(document))).toEqual({
      operations: count,
      right: count,
      unvalidated: 0,
      skipped: [],
      wrong: [],
      compileErrors: [],
    });
  },
);

test("a bundle of one operation holds no other operation, and no feature that it doesn't use", async () => {
  const { text, gzipped } = bundle(await generated(FIGMA), ["createClient", "getMe"]);
  expect(text.match(/"\/v\d\/[^"]*"/g)).toEqual(['"/v1/me"']);
  expect(text).not.toMatch(/multipart|urlencoded|deepObject/);
  // Figma takes API keys, so this holds `securitySchemes` too.
  expect(gzipped).toBeLessThanOrEqual(12_000);
});

test("with one bearer token, createClient and a plain operation bundle to at most 12 kB", async () => {
  const sdk = await generated(FIGMA, {
    overlays: [join(import.meta.dirname, "../fixtures/bearer-only.yaml")],
  });
  expect(bundle(sdk, ["createClient", "getMe"]).gzipped).toBeLessThanOrEqual(12_000);
});
