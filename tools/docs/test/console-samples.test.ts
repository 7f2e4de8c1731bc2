import { expect, test } from "vitest";
import { consoleRequest } from "../src/browser/console-request.ts";
import { requestSamples } from "../src/browser/request-samples.ts";

const target = { name: "addBook", importPath: "@codesec/sdk", method: "POST", path: "/books" };
const typed = (value) => ({ examples: { default: { value } } });
const withBody = (text) => ({ requestBody: { content: { "application/json": typed(text) } } });

function samples(operation) {
  const all = requestSamples(consoleRequest({ "x-target": target, ...operation }));
  return Object.fromEntries(all.map(({ label, source }) => [label, source.replace(/\s+/g, " ")]));
}

test("typed numbers, booleans, repeated rows, headers and cookies reach both samples", () => {
  const { "TypeScript SDK": sdk, curl } = samples({
    parameters: [
      { name: "size", in: "query", schema: { type: "integer" }, ...typed("5") },
      { name: "all", in: "query", schema: { type: "boolean" }, ...typed("false") },
      { name: "tag", in: "query", ...typed("a") },
      { name: "tag", in: "query", ...typed("1") },
      { name: "x-job", in: "header", ...typed("it's") },
      { name: "seen", in: "cookie", ...typed("yes") },
    ],
  });
  expect(sdk).toContain(
    `{ "size": 5, "all": false, "tag": [ "a", "1" ] }, { "headers": { "x-job": "it's", "cookie": "seen=yes" } }`,
  );
  expect(curl).toContain("/books?size=5&all=false&tag=a&tag=1");
  expect(curl).toContain(`--header 'x-job: it'\\''s'`);
});

test.each(['{"a":', "[1]", "null", "@notes.txt"])(
  "the body %s has no SDK call, and curl sends it as typed",
  (text) => {
    const { "TypeScript SDK": sdk, curl } = samples(withBody(text));
    expect(sdk).toContain("not a JSON object");
    expect(sdk).not.toContain("await");
    expect(curl.replaceAll("'", "")).toContain(`--data-raw ${text}`);
  },
);

test("a body that is not sent as JSON gives no request to show", () => {
  const requestBody = { content: {}, "x-scalar-selected-content-type": { default: "multipart/form-data" } };
  expect(consoleRequest({ "x-target": target, requestBody })).toBeUndefined();
});
