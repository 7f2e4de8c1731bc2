import { findExposure } from "../src/index.ts";
import { fillers, project, serving } from "./exposure-sandbox.ts";

export const FAILURES = {
  ...Object.fromEntries(
    [400, 403, 404, 422, 500].map((status) => [status, () => Response.json({ error: "No" }, { status })]),
  ),
  "202 {}": () => Response.json({}, { status: 202 }),
  "200 with an error": () => Response.json({ error: "timed out" }),
  "a renamed list": () => Response.json({ rows: [{ id: 1 }] }),
  HTML: () => new Response("<html>Log in</html>", { headers: { "content-type": "text/html" } }),
  "half a body": async (send) =>
    new Response((await (await send()).text()).slice(0, -3), {
      headers: { "content-type": "application/json" },
    }),
  "a dropped connection": () => Promise.reject(new TypeError("fetch failed")),
};
/** An empty page is one that a server may truly send, so it need not fail a run. It must still hide no hit. */
export const EMPTY = { "200 {}": () => Response.json({}) };

/** An estate in which `evil-pkg` comes after `before` other rows. */
export const estateOf = ({ archived, before }, version) => [
  project("first", fillers("common", before), { archived }),
  project("app", [`evil-pkg ${version}`], { archived }),
  project("other", ["ms 2.0.0"], { archived: !archived }),
];

/** Runs once with no failure, and then once for each request and each way to fail. Gives the runs that said "clean". */
export async function cleanDespiteFailure(estate, readings, failures) {
  let [sent, failing, fail] = [0, -1, undefined];
  // Every run asks much the same, so the sandbox works out each answer once.
  const answers = new Map();
  const { client } = serving(estate, readings, ({ url, init }, ask) => {
    async function send() {
      const key = url + init.body;
      if (!answers.has(key))
        answers.set(key, await ask().then(async (answer) => [await answer.text(), answer]));
      return new Response(...answers.get(key));
    }
    return sent++ === failing ? fail(send) : send();
  });
  const verdictOf = () =>
    findExposure(client, ["evil-pkg@<2.0.0"], { concurrency: 1 }).then(
      ({ verdict }) => verdict,
      () => "error",
    );
  const usual = await verdictOf();
  const clean = [];
  for (const at of Array(sent).keys()) {
    for (const [way, failure] of Object.entries(failures)) {
      [sent, failing, fail] = [0, at, failure];
      if ((await verdictOf()) === "clean") clean.push(`request ${at}: ${way}`);
    }
  }
  return { usual, clean };
}
