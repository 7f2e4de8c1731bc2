import { translateAdvice } from "@codesec/runtime";
import { expect, test } from "vitest";
import { clientFor, define } from "./support.ts";

function errorFor(body, init) {
  const fetch = async () => Response.json(body, init);
  return define({})(clientFor({ url: "https://api.test" }, {}, { fetch, maxRetries: 0 })).catch(
    (error) => error,
  );
}

test.each([
  [
    {
      detail: [
        { loc: ["body", "age"], msg: "Must be positive" },
        { loc: ["query", "q"], msg: "Required" },
      ],
    },
    "body.age: Must be positive; query.q: Required",
  ],
  [
    { message: "Validation Failed", errors: [{ field: "title", code: "missing" }] },
    "Validation Failed: title: missing",
  ],
  [{ type: "about:blank", title: "Out of credit" }, "Out of credit"],
  [{ title: "Invalid", errors: { name: ["Too long"] } }, "Invalid: name: Too long"],
  [{ errors: ["No such user"] }, "No such user"],
  [{ error: { message: "Bad", details: [{ reason: "QUOTA" }] } }, "Bad: QUOTA"],
  [{ title: "Invalid", invalid_params: [{ name: "age", reason: "Negative" }] }, "Invalid: age: Negative"],
  [{ email: ["Required"] }, '{"email":["Required"]}'],
  [{ errors: [null, 5, {}] }, '{"errors":[null,5,{}]}'],
  [{}, "The request failed"],
])("the message for %j carries its details", async (body, said) => {
  expect((await errorFor(body, { status: 422 })).message).toContain(`act: ${said}. `);
});

test.each([{ "retry-after": "5" }, { "x-ratelimit-remaining": "0" }])(
  "a 403 with %j is a rate limit, and never blames the token",
  async (headers) => {
    const error = await errorFor({}, { status: 403, headers });
    expect(error).toMatchObject({ name: "RateLimitError", status: 403, mayHaveApplied: false });
    expect(error.message).not.toContain("token");
  },
);

test.each([
  ["Late. Try again, or raise timeoutMs. (GET /a)", "Late. Try again, or raise --timeout. (GET /a)"],
  ["Big. Ask for less, or use .stream(), or raise maxResponseBytes.", "Big. Ask for less, or use --output."],
  ["No field. For a field that the spec lacks, use extraBody or extraQuery.", "No field."],
  ["Too many. Use listOrders.items() to read every page. (GET /a)", "Too many. (GET /a)"],
  ["maxRetries must be 0 to 1000.", "maxRetries must be 0 to 1000."],
])("a command's form of %j advises only its own flags", (message, expected) => {
  expect(translateAdvice(message, { timeoutMs: "--timeout", ".stream()": "--output" })).toBe(expected);
});
