import { expect, test } from "vitest";
import { consoleRequest } from "../src/browser/console-request.ts";
import { requestSamples } from "../src/browser/request-samples.ts";
import { targetOf } from "../src/samples.ts";
import { options } from "./shelves.ts";

const target = targetOf(
  options,
  options.model.operations.find(({ name }) => name === "addBook"),
);
const typed = (value) => ({ examples: { default: { value } } });
const withBody = (text) => ({ requestBody: { content: { "application/json": typed(text) } } });
const shelf = { name: "shelfId", in: "path", ...typed("7") };

function samples(operation) {
  const [sdk, command, curl] = requestSamples(consoleRequest({ "x-target": target, ...operation }));
  const flat = ({ source }) => source.replace(/\s+/g, " ");
  return { sdk: flat(sdk), command: flat(command), curl: flat(curl), lines: command.source.split("\n") };
}

test("typed numbers, booleans, repeated rows and headers reach every sample", () => {
  const { sdk, command, curl } = samples({
    parameters: [
      shelf,
      { name: "copies", in: "query", ...typed("5") },
      { name: "dryRun", in: "query", ...typed("false") },
      { name: "note", in: "query", ...typed("a") },
      { name: "note", in: "query", ...typed("1") },
      { name: "x-job", in: "header", ...typed("it's") },
    ],
  });
  const input = '{ "shelfId": "7", "copies": 5, "dryRun": false, "note": [ "a", "1" ] }';
  expect(sdk).toContain(`${input}, { "headers": { "x-job": "it's" } }`);
  expect(command).toBe(`printf %s '${input}' | shelves addBook --input - --header 'x-job: it'\\''s'`);
  expect(curl).toContain("/shelves/7/books?copies=5&dryRun=false&note=a&note=1");
  expect(curl).toContain(`--header 'x-job: it'\\''s'`);
});

test.each([
  ['"sort" in the query', { parameters: [shelf, { name: "sort", in: "query", ...typed("up") }] }, "sort=up"],
  [
    '"seen" in the cookie',
    { parameters: [shelf, { name: "seen", in: "cookie", ...typed("yes") }] },
    "seen=yes",
  ],
  ['"pages" in the body', { parameters: [shelf], ...withBody('{"pages": 3}') }, '"pages": 3'],
  [`the body's "shelfId", which differs`, { parameters: [shelf], ...withBody('{"shelfId": "8"}') }, '"8"'],
])("the SDK's and the command's samples say that they leave out %s", (what, operation, sent) => {
  const { sdk, command, curl } = samples(operation);
  expect(sdk).toContain(`// Unlike Send, this leaves out ${what}`);
  expect(command).toContain(`# Unlike Send, this leaves out ${what}`);
  expect(curl).toContain(sent);
});

test("a name with a line break stays inside its comment", () => {
  const { lines } = samples({ parameters: [shelf], ...withBody(JSON.stringify({ "a\nexit 1\u2028b": 1 })) });
  expect(lines.filter((line) => /exit 1/.test(line))).toEqual([expect.stringMatching(/^# [^\u2028]*$/)]);
});

test.each(['{"a":', "[1]", "null", "@notes.txt"])(
  "the body %s has no SDK call, and curl sends it as typed",
  (text) => {
    const { sdk, curl } = samples(withBody(text));
    expect(sdk).toContain("not a JSON object");
    expect(sdk).not.toContain("await");
    expect(curl.replaceAll("'", "")).toContain(`--data-raw ${text}`);
  },
);

test("a body that is not sent as JSON gives no request to show", () => {
  const requestBody = { content: {}, "x-scalar-selected-content-type": { default: "multipart/form-data" } };
  expect(consoleRequest({ "x-target": target, requestBody })).toBeUndefined();
});
