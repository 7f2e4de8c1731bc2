import { hash } from "../shapes/digest.ts";
import type { Detail, Kind, Place } from "./difference.ts";
import { wordsFor } from "./value.ts";

/** A detail with each value in words. */
type Values = Partial<Record<keyof Detail, string>>;

const range = ({ from = "none", to = "none" }: Values): string => `from ${from} to ${to}`;
const branches = ({ value = "there are too many to tell" }: Values): string => `(${value})`;
const rule = ({ aspect, value }: Values): string =>
  [aspect, value].filter(Boolean).join(aspect === "additionalProperties" ? ": " : " ");
/** A long value is cut short. Its digest stays, so that a reader can tell one change from the next. */
const brief = (value: string | undefined): string | undefined =>
  value && value.length > 60 ? `${value.slice(0, 48)}… (${hash(value)})` : value;
const isShort = (example: string | undefined): boolean => example !== undefined && example.length <= 60;
const condition = ({ aspect, value, example }: Values): string =>
  `"${aspect}" rule ${isShort(example) ? example : value}`;

function aspectWords({ aspect = "", name = "" }: Detail): string {
  const words: Record<string, string> = {
    contentType: "content type",
    keyword: `keyword ${JSON.stringify(name)}`,
    link: `link ${name}`,
    branchKeyword: `${name} on a branch`,
    repeatedKeyword: `several "${name}" rules`,
    contradictingTypes: "types that contradict each other",
    parallelUnions: "unions that apply at once",
    unevaluatedItems: "unevaluatedItems beside a condition",
    unevaluatedProperties: "unevaluatedProperties beside a union or condition",
    patternRules: `what other parts ask of the fields /${name}/`,
  };
  return words[aspect] ?? aspect;
}

/** The end of a sentence that starts with the location. */
const sentences: Record<Kind, string | ((values: Values) => string)> = {
  added: "was added",
  "added-required": "was added as required",
  "added-other-body": "was added with another body",
  "added-with-other-rules": "was added to a branch, and another branch has other rules for it",
  "added-with-type": "no longer takes any value",
  removed: "was removed",
  required: "is now required",
  optional: "is no longer required",
  nullable: "may now be null",
  "non-nullable": "may no longer be null",
  changed: (it) => `changed ${it.aspect ? `${it.aspect} ` : ""}${range(it)}`,
  rewritten: ({ aspect, from, to }) => `changed ${aspect} ${range({ from: brief(from), to: brief(to) })}`,
  tightened: (it) => `had ${it.aspect} tightened ${range(it)}`,
  loosened: (it) => `had ${it.aspect} loosened ${range(it)}`,
  lowered: (it) => `was lowered ${range(it)}`,
  raised: (it) => `was raised ${range(it)}`,
  moved: (it) => `moved ${range(it)}`,
  became: ({ to }) => `became ${to}`,
  swapped: ({ value }) => `changed places with ${value}`,
  needs: ({ from, to }) => `now needs ${to}${from ? ` in place of ${from}` : ""}`,
  gained: (it) => `gained ${rule(it)}`,
  lost: (it) => `lost ${rule(it)}`,
  "gained-value": ({ value }) => (value ? `gained the value ${value}` : "gained a value (withheld)"),
  "lost-value": ({ value }) => `lost the value ${value}`,
  limited: ({ value }) => `is now limited to ${value}`,
  unlimited: "is no longer limited to its listed values",
  "gained-rule": (it) => `must now meet ${rule(it)}`,
  "lost-rule": (it) => `need no longer meet ${rule(it)}`,
  "gained-condition": (it) => `must now meet ${condition(it)}`,
  "lost-condition": (it) => `need no longer meet ${condition(it)}`,
  "gained-branch": (it) => `gained a branch ${branches(it)}`,
  "lost-branch": (it) => `lost a branch ${branches(it)}`,
  "gained-subtype": ({ name, value }) => `gained a subtype with ${name} ${value}`,
  "lost-subtype": ({ name, value }) => `lost the subtype with ${name} ${value}`,
  overlaps: (it) =>
    `now refuses values that fit two branches of a oneOf ${branches(it)}${isShort(it.example) ? `, such as ${it.example}` : ""}`,
  "may-overlap": (it) => `may now fit two branches of a oneOf, which would refuse it ${branches(it)}`,
  "may-overlap-base": (it) => `may now fit two branches of the base's oneOf ${branches(it)}`,
  "patterns-may-overlap": "may apply to names that another pattern matches",
  "outer-rules-changed": (it) => `changed the rules for unlisted fields that it falls under, ${range(it)}`,
  "lost-tag": "no longer tells its branch from the others",
  misfit: "no longer fits the operation",
  unnamed: "is no longer named",
  "own-server": ({ value }) => `gained a server of its own, ${value}`,
  "variables-limited": "no longer takes any value for its variables",
  "variable-default": (it) => `changed the default of ${it.name} ${range(it)}`,
  missing: "is missing",
  empty: "is empty",
  undeclared: "is not in the spec",
  vanished: ({ value }) => `has vanished (status ${value})`,
  "too-deep": "is nested too deeply to check",
  refused: "is one that the SDK throws on",
};

export function sentenceFor(detail: Detail): string {
  const sentence = sentences[detail.kind];
  if (typeof sentence === "string") return sentence;
  const [from, to, value] = [detail.from, detail.to, detail.value].map((one) => one && wordsFor(one));
  const pair = /overlap/.test(detail.kind) && Array.isArray(detail.value) ? detail.value : undefined;
  return sentence({
    ...detail,
    aspect: aspectWords(detail),
    from,
    to,
    value: pair?.map(wordsFor).sort().join("; ") ?? value,
  });
}

/** Ends the step to a field that has moved into a new branch of a union. */
export const inNewBranch = "(branch)";
/** Stands for a field's name that is not safe to print. */
export const withheld = "(withheld)";

const partNames: Partial<Record<Place["part"], string>> = {
  status: "response status",
  document: "top level",
};

/** Such as `response field projects[].tags` or `query parameter sort`. */
export function locationOf(place: Place): string {
  const { callback, part, status, name, formField, header, mediaType } = place;
  const isParameter = name !== undefined && part !== "server";
  const start = [
    callback && `callback ${callback}`,
    isParameter ? `${part} parameter` : !(callback && part === "operation") && (partNames[part] ?? part),
    status,
    name,
    formField && `field ${formField}`,
    header && `header ${header}`,
    mediaType && `media type ${mediaType}`,
  ]
    .filter(Boolean)
    .join(" ");
  const field = place.field?.replaceAll(inNewBranch, "").replace(withheld, "(name withheld)");
  if (field === undefined || isParameter || header) return start + (field ?? "");
  return field ? `${start} field ${field.replace(/^\./, "")}` : `${start} body`;
}
