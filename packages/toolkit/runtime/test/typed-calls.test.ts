// `client.GET` is openapi-fetch with our sending behind it, so each case is run through that library alone as well.
import fc from "fast-check";
import createOpenapiClient from "openapi-fetch";
import { expect, test } from "vitest";
import { createApiClient, typedCalls } from "../src/index.ts";

const baseUrl = "https://api.test/v1";

/** What the server saw and what the caller got, from openapi-fetch and from us. `setUp` makes each one's options. */
async function fromBoth(method, setUp, answer = () => Response.json({ a: 1 })) {
  async function outcome(clientWith) {
    const log = [];
    const client = clientWith(async (request) => {
      const { authorization, accept, ...headers } = Object.fromEntries(request.headers);
      const sent = JSON.stringify([request.method, request.url, headers, await request.text()]);
      log.push(sent.replace(/-+formdata-undici-\d+/g, "boundary"));
      return answer();
    });
    const init = { ...setUp(client, log) };
    init.params = { path: { id: "a b" }, ...init.params };
    try {
      const { response, ...result } = await client.request(method, "/things/{id}", init);
      if (result.data instanceof Blob || result.data instanceof ReadableStream) {
        result.data = [result.data.constructor.name, await new Response(result.data).text()];
      }
      return { log, status: response.status, result };
    } catch (error) {
      return { log, thrown: error instanceof RangeError ? error.message : true };
    }
  }
  const ours = await outcome((send) => {
    const fetch = (url, init) => send(new Request(url, init));
    return createApiClient({}, { baseUrl, token: "a-long-token", fetch, maxRetries: 0 }, [typedCalls]);
  });
  return [ours, await outcome((fetch) => createOpenapiClient({ baseUrl, fetch }))];
}

function form() {
  const data = new FormData();
  data.set("a", "1");
  return data;
}

test.each([
  ["a query", { params: { query: { a: [1, "x y"], b: { c: true }, none: null, empty: [] } } }],
  ["a query style", { params: { query: { a: [1, 2] } }, querySerializer: { array: { explode: false } } }],
  ["a query function", { params: { query: { a: 1 } }, querySerializer: ({ a }) => `?b=${a}` }],
  ["headers", { headers: { "x-a": "1", "x-b": "2" }, params: { header: { "x-a": 3, "x-b": null } } }],
  ["a JSON body", { body: { a: [1] } }],
  ["a body of null", { body: null }],
  ["its own media type", { body: {}, headers: { "Content-Type": "application/merge-patch+json" } }],
  ["a form", { body: { a: "b c" }, headers: { "Content-Type": "application/x-www-form-urlencoded" } }],
  ["a multipart form", { body: form() }],
  ["a body function", { body: { a: 1 }, bodySerializer: ({ a }) => `<a>${a}</a>` }],
  ["a base URL that ends in a slash", { baseUrl: `${baseUrl}/` }],
])("a call with %s is sent as openapi-fetch sends it", async (_, init) => {
  const [ours, theirs] = await fromBoth("post", () => init);
  expect(theirs.log).toHaveLength(1);
  expect(ours).toStrictEqual(theirs);
});

const responses = [
  ['{"a":1}', {}],
  ["not JSON", {}],
  ["", {}],
  ["", { headers: { "content-length": "0" } }],
  [null, { status: 204 }],
  ['{"code":1}', { status: 404 }],
  ["<html>", { status: 400 }],
  ["", { status: 400 }],
  ["", { status: 400, headers: { "content-length": "0" } }],
];

test.each([undefined, "text", "blob", "arrayBuffer"])(
  "parseAs %s reads as openapi-fetch does",
  async (parseAs) => {
    for (const method of ["get", "head"]) {
      for (const [body, init] of responses) {
        const [ours, theirs] = await fromBoth(
          method,
          () => ({ parseAs }),
          () => new Response(body, init),
        );
        expect(ours).toStrictEqual(theirs);
      }
    }
  },
);

test("parseAs stream gives the body unread", async () => {
  const [ours] = await fromBoth("get", () => ({ parseAs: "stream" }));
  expect(ours.result).toEqual({ data: ["ReadableStream", '{"a":1}'] });
});

const RESULTS = {
  nothing: () => undefined,
  request: ({ request }) => new Request(request, { headers: { "x-new": "1" } }),
  response: () => Response.json({ made: true }, { status: 201 }),
  error: () => new RangeError("replaced"),
  text: () => "wrong",
  thrown() {
    throw new RangeError("thrown");
  },
};

test("any middleware runs in openapi-fetch's order, and to the same end", async () => {
  const step = fc.constantFrom("nothing", "nothing", "nothing", ...Object.keys(RESULTS));
  const plans = fc.array(fc.record({ onRequest: step, onResponse: step, onError: step }), { maxLength: 3 });
  const property = fc.asyncProperty(plans, fc.boolean(), async (plans, breaks) => {
    function setUp(client, log) {
      const ids = new Set();
      const logging = (index, name, result) => (context) => {
        const { request, response, schemaPath, params, options, id } = context;
        const seen = [request.headers.get("x-new"), response?.status, schemaPath, params, options.baseUrl];
        log.push([index, name, ...seen, Object.keys(options), ids.add(id).size, request.mine]);
        return RESULTS[result](context);
      };
      const [first, ...others] = plans.map((plan, index) =>
        Object.fromEntries(
          Object.entries(plan).map(([name, result]) => [name, logging(index, name, result)]),
        ),
      );
      client.use(first);
      return { middleware: others, mine: "kept" };
    }
    const answer = () => (breaks ? Promise.reject(new TypeError("reset")) : Response.json({}));
    const [ours, theirs] = await fromBoth("get", setUp, answer);
    expect(ours).toStrictEqual(theirs);
  });
  await fc.assert(property, { numRuns: 60, seed: 1 });
});

test("an integer past 2^53 keeps its digits, and text stays as it came", async () => {
  const body = '{"id":9007199254740993}';
  const client = createApiClient({}, { baseUrl, token: "t", fetch: async () => new Response(body) }, [
    typedCalls,
  ]);
  expect((await client.GET("/things")).data).toEqual({ id: "9007199254740993" });
  expect((await client.GET("/things", { parseAs: "text" })).data).toBe(body);
});
