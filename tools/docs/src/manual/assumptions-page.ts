import { oneLine } from "@codesec/site";
import type { Api } from "../repository.ts";

type Node = Record<string, unknown> & { "x-assumption"?: { keyword: string; reason: string } };

interface Assumption {
  keyword: string;
  reason: string;
  place: string;
  value: unknown;
}

const HEADINGS: Record<string, string> = {
  "x-maturity": "Maturity",
  required: "What is required",
  type: "Types",
  status: "Error statuses",
  properties: "Fields",
  name: "Names",
};
/** Steps of a JSON pointer that tell a reader nothing. */
const STRUCTURE = /^(components|schemas|allOf|content|application\/json|schema|properties|responses|\d\d?)$/;
const WORDS: Record<string, string> = { requestBody: "request", parameters: "parameter", tags: "tag" };

export function assumptionsPage({ document }: Api): string {
  const all = collect(document, []);
  const heading = ({ keyword }: Assumption): string => HEADINGS[keyword] ?? "Other";
  const sections = [...Object.values(HEADINGS), "Other"].flatMap((title) => {
    const own = all.filter((assumption) => heading(assumption) === title);
    const tables = [...new Set(own.map(({ reason }) => reason))].map((reason) => {
      const rows = own.filter((assumption) => assumption.reason === reason).map(row);
      return `${oneLine(reason)}\n\n| Where | Assumed |\n|---|---|\n${rows.join("\n")}`;
    });
    return own.length ? [`## ${title}`, ...tables] : [];
  });
  return `# What the spec assumes

Where the provider's API reference is silent and a type or a call needs an answer, the spec makes a choice and
marks it with \`x-assumption\`. These are all ${all.length}, and none is the provider's promise.
[What the reference leaves out](../undocumented.md) covers the gaps that need no choice.

${sections.join("\n\n")}
`;
}

function collect(value: unknown, path: string[]): Assumption[] {
  if (typeof value !== "object" || !value) return [];
  const node = value as Node;
  const here = typeof node.operationId === "string" ? [node.operationId] : path;
  const own = node["x-assumption"];
  const name = /^\d+$/.test(here.at(-1) ?? "") && typeof node.name === "string" ? [node.name] : [];
  return [
    ...(own ? [{ ...own, place: placeOf([...here, ...name]), value: node[own.keyword] }] : []),
    ...Object.entries(node).flatMap(([key, child]) => collect(child, [...here, key])),
  ];
}

function placeOf(path: string[]): string {
  return path
    .filter((step) => !STRUCTURE.test(step))
    .map((step) => (/^\d{3}$/.test(step) ? "response" : (WORDS[step] ?? `\`${step}\``)))
    .join(" ");
}

function row({ keyword, place, value }: Assumption): string {
  // `status` is no keyword of a response: the response itself is the assumption.
  const names = keyword === "properties" ? Object.keys(value as object) : value;
  const text =
    typeof names === "string" ? names : JSON.stringify(names)?.replaceAll('"', "").replace(/[,:]/g, "$& ");
  return `| ${oneLine(place)} | ${text ? oneLine(`\`${keyword}: ${text}\``) : "that the API answers so"} |`;
}
