import { flagsOf } from "@codesec/command/reference";
import { type Model, type Operation, reachable, type Schema, subschemasOf, targetOf } from "@codesec/model";
import type { Entry } from "./browser/search-index.ts";
import { introductionOf } from "./introduction.ts";
import type { SiteOptions } from "./options.ts";
import { headingUrl, operationUrl, sectionOf, typeUrl } from "./urls.ts";

/** Keeps the index small where one response reaches most of a large API's types. */
const MOST_NAMES = 150;

/** What the search covers in the reference: each section of the home page, each operation and each type. */
export function searchEntries(options: SiteOptions): Entry[] {
  const { model } = options;
  return [
    ...introductionEntries(options),
    ...model.operations.map((operation) => operationEntry(model, operation)),
    ...Object.entries(model.schemas).map(([name, schema]) => ({
      url: typeUrl(name),
      title: name,
      context: "Type",
      text: describe(schema.description, namesIn(schema, {})),
    })),
  ];
}

function introductionEntries(options: SiteOptions): Entry[] {
  const context = options.model.info.title;
  const sections = `Introduction\n${introductionOf(options)}`.split(/^#{1,2} /m).map((section) => {
    const [title = "", ...lines] = section.split("\n");
    const text = lines.join(" ").replace(/\]\([^)]*\)|[[*|]|-{3,}/g, "");
    return { url: headingUrl(title.trim()), title: title.trim(), context, text: describe(text, {}) };
  });
  // Two headings with one name share an address.
  return [...new Map(sections.map((entry) => [entry.url, entry])).values()];
}

function operationEntry(model: Model, operation: Operation): Entry {
  const { name, method, path, maturity, maturityStated, summary, description, inputs, successes } = operation;
  const { Fields, Values } = namesIn(successes[0]?.schema ?? {}, model.schemas);
  const messages = [operation.requestBody, operation.replies[successes[0]?.status ?? ""]];
  const examples = [
    ...operation.parameters,
    ...messages.flatMap((each) => Object.values(each?.content ?? {})),
  ];
  const Flags = flagsOf(model, operation).map((flag) => `--${flag.name}`);
  return {
    url: operationUrl(operation),
    title: summary ? `${summary} (${name})` : name,
    context: `${sectionOf(operation)} · ${method} ${path}`,
    text: describe(description, { Input: inputs.map((input) => input.name) }),
    mentions: describe("", {
      Flags,
      Response: Fields,
      Values,
      Example: examples.flatMap(({ example }) => textsIn(example)),
    }),
    weight: 2,
    ...(maturityStated && { maturity }),
  };
}

/** The fields and enum values of a schema. It follows a `$ref` only if the target is in `named`. */
function namesIn(root: Schema, named: Record<string, Schema>): { Fields: string[]; Values: string[] } {
  const reached = [
    ...reachable([root], (schema) =>
      [targetOf({ schemas: named }, schema) ?? [], subschemasOf(schema)].flat(),
    ),
  ];
  return {
    Fields: reached.flatMap(({ properties = {} }) => Object.keys(properties)),
    Values: reached.flatMap((schema) => schema.enum?.map(String) ?? []),
  };
}

function textsIn(example: unknown): string[] {
  if (typeof example === "string") return [example.slice(0, 100)];
  return typeof example === "object" && example ? Object.values(example).flatMap(textsIn) : [];
}

function describe(description: string | undefined, lists: Record<string, string[]>): string {
  const sentences = Object.entries(lists).map(
    ([label, names]) => names.length && `${label}: ${[...new Set(names)].slice(0, MOST_NAMES).join(", ")}.`,
  );
  return [description?.replaceAll("`", "").replace(/\s+/g, " ").trim(), ...sentences]
    .filter(Boolean)
    .join(" ");
}
