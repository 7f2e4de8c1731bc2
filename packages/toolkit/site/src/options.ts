import type { Maturity, Model, Operation } from "@codesec/model";
import type { Entry } from "./browser/search-index.ts";

/** What the top bar of every page shows. */
export interface Frame {
  /** @example "@acme/sdk" */
  name: string;
  /**
   * Parts of the site beside the reference.
   * @example [{ url: "guides.html", label: "Guides" }]
   */
  tabs?: { url: string; label: string }[];
}

/** How the samples use the SDK. */
export interface SdkSamples {
  /** @example { stable: "@acme/sdk", beta: "@acme/sdk/beta", experimental: "@acme/sdk/experimental" } */
  entries: Record<Maturity, string>;
  /** @example "createClient({ token: process.env.API_TOKEN })" */
  createClient: string;
  /**
   * Statements that call the operation, with a `client` in scope.
   * @example ({ name }) => `await ${name}(client);`
   */
  callOf(operation: Operation): string;
}

export type Topic = "pagination" | "retries" | "bulk" | "assumptions" | "raw";

export interface SiteOptions extends Frame {
  /** @example readModel("sdk") */
  model: Model;
  /** @example { entries, createClient: "createClient()", callOf } */
  sdk: SdkSamples;
  /**
   * What stands before an operation's command in the shell samples.
   * @example "acme"
   */
  command: string;
  /**
   * Where the console sends unless the reader picks another server, and the credential that it fills in.
   * An empty `url` stands for the site's own origin.
   * @example { url: "http://127.0.0.1:4010", token: "sandbox", description: "Start it with `acme sandbox`." }
   */
  sandbox: { url: string; token: string; description: string };
  /**
   * Markdown, shown after the opening of the API's own description.
   * @example "Install it with `npm install @acme/sdk`."
   */
  introduction?: string;
  /**
   * Pages that the notes on each operation link to.
   * @example { pagination: "guides.html#pagination" }
   */
  topics?: Partial<Record<Topic, string>>;
  /**
   * What the search covers beside the reference.
   * @default []
   */
  entries?: Entry[];
}
