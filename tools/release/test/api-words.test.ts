import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repoRoot } from "../src/packages.ts";

const spec = JSON.parse(readFileSync(join(repoRoot, "spec/dist/openapi.json"), "utf8"));
const profile = spec["x-profile"];
const operations = Object.values(spec.paths).flatMap((item) =>
  Object.values(item).filter((each) => each.operationId),
);
const parameters = [
  ...Object.values(spec.components.parameters ?? {}),
  ...[...Object.values(spec.paths), ...operations].flatMap((each) => each.parameters ?? []),
];
const schemes = Object.values(spec.components.securitySchemes);

// A name of one word, such as `cursor` or `Error`, is plain English. These longer ones are any API's too.
const COMMON = new Set(["pageSize", "pageToken", "page_size", "page_token"]);
const isParticular = (name) => /[a-z][A-Z]|\w[_-]\w/.test(name) && !COMMON.has(name);

const words = {
  "operation ids": operations.map(({ operationId }) => operationId),
  paths: Object.keys(spec.paths),
  "schema names": Object.keys(spec.components.schemas).filter(isParticular),
  "parameter names": parameters.flatMap(({ name }) => name ?? []).filter(isParticular),
  "client parameters": profile.clientParameters.flatMap(({ name }) => [name, name.replace(/Id$/, "")]),
  "error codes": profile.errorCodes.flatMap(({ code, name }) => [code, name]),
  "the environment prefix": [profile.envPrefix],
  advice: [
    ...Object.values(profile.advice),
    ...profile.errorCodes.map(({ advice }) => advice),
    ...schemes.flatMap((scheme) => Object.values(scheme["x-advice"] ?? {})),
  ],
};
const allWords = [...new Set(Object.values(words).flat())];

/** A word counts unless it is part of a longer one: `CODESEC_TOKEN` holds `CODESEC`, and `listProjectsBy` holds none. */
function wordsIn(text) {
  const escaped = (word) => word.replace(/\W/g, "\\$&");
  return allWords.filter((word) => new RegExp(`(?<![A-Za-z])${escaped(word)}(?![A-Za-z])`).test(text));
}

function leaksOf(name) {
  const folder = join(repoRoot, "packages", name, "src");
  const files = readdirSync(folder, { recursive: true }).filter((file) => file.endsWith(".ts"));
  expect(files).not.toEqual([]);
  return files.flatMap((file) =>
    wordsIn(readFileSync(join(folder, file), "utf8")).map((word) => `${file}: ${word}`),
  );
}

test.each(readdirSync(join(repoRoot, "packages/toolkit")))(
  "%s holds no word of the platform's API",
  (name) => {
    expect(leaksOf(`toolkit/${name}`)).toEqual([]);
  },
);

test.each(Object.keys(words))("the spec gives %s, and each would be noticed in a string", (kind) => {
  expect(words[kind]).not.toEqual([]);
  for (const word of words[kind]) expect(wordsIn(`const text = "${word}";`)).toContain(word);
});

test("the same search finds the words in the client, where they belong", () => {
  expect(leaksOf("platform/client").map((leak) => leak.split(": ")[1])).toEqual(
    expect.arrayContaining(["CODESEC", "deploymentId", "DEPLOYMENT_MIGRATED"]),
  );
});
