import { sampleCall } from "@codesec/generate/emitters";
import { ENTRIES } from "@codesec/regenerate/layout";
import { createSandbox } from "@codesec/sandbox";
import type { SiteOptions } from "@codesec/site";
import type { Api } from "../repository.ts";
import { FRAME } from "./layout.ts";

const INTRODUCTION = `Each operation shows its [maturity](maturity.html) with TypeScript and a [command](command-line.html) that are ready to paste, and **Test Request**
sends it from this page. [Getting started](getting-started.html) installs the SDK and sets the variables that the
samples read. With no account, \`npm run docs\` serves this site with a [sandbox](sandbox.html) behind it.
All of it comes from one [OpenAPI document](openapi.json), and agents can read the manual from [llms.txt](llms.txt).`;

const TOPICS = {
  pagination: "pagination.html",
  retries: "errors.html#retries",
  bulk: "calls.html#bulk-edits",
  assumptions: "assumptions.html",
  raw: "undocumented.html",
};

/** How the toolkit should build our reference. A `served` one has the sandbox at its own address. */
export function referenceOptions(model: Api, { served = false } = {}): SiteOptions {
  const { token } = createSandbox({ projects: 0 });
  return {
    ...FRAME,
    model,
    sdk: {
      entries: ENTRIES,
      createClient: "createClient()",
      callOf: (operation) => sampleCall(model, operation),
    },
    command: "codesec",
    sandbox: served
      ? { url: "", token, description: "A local sandbox with made-up data. The token is filled in." }
      : {
          url: "http://127.0.0.1:4010",
          token,
          description: "A local sandbox. Start it with `codesec-sandbox`.",
        },
    introduction: INTRODUCTION,
    topics: TOPICS,
  };
}
