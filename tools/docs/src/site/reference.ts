import type { Operation } from "@codesec/model";
import { slug } from "github-slugger";
import { oneLine } from "../escape.ts";
import type { Api, Tag } from "../repository.ts";
import { codeSamples, targetOf } from "./sample.ts";

type Node = Record<string, unknown> & {
  description?: string;
  anyOf?: { type?: string; enum?: string[] }[];
  "x-assumption"?: { keyword: string; reason: string };
};

const COLOURS = { experimental: "#b45309", beta: "#1d4ed8", stable: "#15803d" };

const START = `Each operation shows its [maturity](maturity.html) with TypeScript and a [command](command-line.html) that are ready to paste, and **Test Request**
sends it from this page. [Getting started](getting-started.html) installs the SDK and sets the variables that the
samples read. With no account, \`npm run docs\` serves this site with a [sandbox](sandbox.html) behind it.
All of it comes from one [OpenAPI document](openapi.json), and agents can read the manual from [llms.txt](llms.txt).`;

/** Where an operation is on the site. `browser/reference.ts` gives Scalar the same slugs. */
export function operationUrl({ name, tags }: Operation): string {
  return `index.html#tag/${slug(tags[0] ?? "")}/${name}`;
}

export function typeUrl(name: string): string {
  return `index.html#types/${name}`;
}

/** The spec as Scalar should show it: with badges and samples, plain enums, and no empty sections. */
export function referenceDocument(api: Api): Api["document"] {
  const { document, operations } = api;
  const { info, tags = [] } = document;
  const isUsed = ({ name }: Tag): boolean => operations.some((operation) => operation.tags.includes(name));
  const [summary, ...topics] = (info.description ?? "").split(/^(?=## )/m);
  const description = [summary, START, ...topics, undescribed(tags.filter((tag) => !isUsed(tag)))].join(
    "\n\n",
  );

  // The licence is the document's own. Beside the API's title it would read as the provider's.
  const shown = {
    ...document,
    info: { ...info, description, license: undefined },
    tags: tags.filter(isUsed),
  };
  const byId = new Map(operations.map((operation) => [operation.operationId, operation]));
  const text = JSON.stringify(shown, (_, value: unknown) => {
    if (typeof value !== "object" || !value || Array.isArray(value)) return value;
    const operation = "operationId" in value && "responses" in value && byId.get(`${value.operationId}`);
    const node = withAssumption(withDefault(withPlainEnum(value as Node, document)));
    return operation ? withSdk(node, api, operation) : node;
  });
  return JSON.parse(text);
}

function withSdk(node: Node, api: Api, operation: Operation): Node {
  const { name, maturity, effect, pagination, bulk } = operation;
  const traits = [effect, ...(pagination ? ["paged"] : [])];
  const notes = [
    pagination && `\`${name}.items()\` [walks every page](pagination.html).`,
    bulk &&
      `\`${name}()\` [refuses an empty filter, and throws on a partial failure](calls.html#bulk-edits).`,
    effect === "read"
      ? "The SDK [retries](errors.html#retries) this read after a transient failure."
      : "The SDK [retries](errors.html#retries) this write only when it cannot have been applied.",
  ];
  return {
    ...append(node, notes.filter(Boolean).join(" ")),
    "x-badges": [{ name: maturity, color: COLOURS[maturity] }, ...traits.map((name) => ({ name }))].map(
      (badge) => ({ ...badge, position: "before" }),
    ),
    "x-codeSamples": codeSamples(api, operation),
    "x-target": targetOf(operation),
  };
}

/** Scalar would show an open enum as a choice between two strings, and hide its values behind it. */
function withPlainEnum(node: Node, { components }: Api["document"]): Node {
  // A description beside a `$ref` hides its target's, so it needs the values too.
  const target = node.description && components?.schemas?.[`${node.$ref}`.split("/").pop() ?? ""];
  const { anyOf } = target || node;
  if (!Array.isArray(anyOf) || anyOf.some(({ type }) => type !== "string")) return node;
  const values = anyOf.flatMap((branch) => branch.enum ?? []);
  if (!values.length) return node;
  const list = values.map((value) => `\`${value}\``).join(", ");
  return append({ ...node, anyOf: undefined, type: "string" }, `Known values: ${list}.`);
}

/** Scalar shows a default only under the pointer, and a phone has none. */
function withDefault(node: Node): Node {
  const hasDefault = typeof node.type === "string" && "default" in node;
  return hasDefault ? append(node, `The default is \`${JSON.stringify(node.default)}\`.`) : node;
}

/** Marks an operation's level, a parameter or a status that is ours. The manual lists the finer ones. */
function withAssumption(node: Node): Node {
  const { keyword, reason = "" } = node["x-assumption"] ?? {};
  if (keyword === "status") return append(node, "(Assumed.)");
  const isShown = keyword === "x-maturity" || (keyword === "name" && "in" in node);
  return isShown ? append(node, `**[Assumed](assumptions.html).** ${oneLine(reason)}`) : node;
}

function append(node: Node, text: string): Node {
  const separator = "operationId" in node ? "\n\n" : " ";
  return { ...node, description: [node.description, text].filter(Boolean).join(separator) };
}

function undescribed(tags: Tag[]): string {
  if (!tags.length) return "";
  const names = tags.filter((tag) => !tag["x-deprecated"]).map(({ name }) => oneLine(name));
  const deprecated = tags
    .filter((tag) => tag["x-deprecated"])
    .map(({ name, description = "" }) => `- **${oneLine(name)}.** ${oneLine(description)}`);
  return `## Other services

The API has these services too, but none of their endpoints is described.
[\`client.raw\`](undocumented.html#reach-what-the-spec-lacks) can call them.

${names.join(" · ")}

${deprecated.join("\n")}`;
}
