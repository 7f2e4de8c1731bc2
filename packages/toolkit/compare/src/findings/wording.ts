import type { Detail, Kind, Place } from "./difference.ts";

type Values = Omit<Detail, "kind">;

const range = ({ from = "none", to = "none" }: Values): string => `from ${from} to ${to}`;
const branches = ({ value = "there are too many to tell" }: Values): string => `(${value})`;
const isShort = (example: string | undefined): boolean => example !== undefined && example.length <= 60;
const condition = ({ aspect, value, example }: Values): string =>
  `"${aspect}" rule ${isShort(example) ? example : value}`;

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
  tightened: (it) => `had ${it.aspect} tightened ${range(it)}`,
  loosened: (it) => `had ${it.aspect} loosened ${range(it)}`,
  lowered: (it) => `was lowered ${range(it)}`,
  raised: (it) => `was raised ${range(it)}`,
  moved: (it) => `moved ${range(it)}`,
  became: ({ to }) => `became ${to}`,
  swapped: ({ value }) => `changed places with ${value}`,
  needs: ({ from, to }) => `now needs ${to}${from ? ` in place of ${from}` : ""}`,
  gained: ({ value }) => `gained ${value}`,
  lost: ({ value }) => `lost ${value}`,
  "gained-value": ({ value }) => (value ? `gained the value ${value}` : "gained a value (withheld)"),
  "lost-value": ({ value }) => `lost the value ${value}`,
  limited: ({ value }) => `is now limited to ${value}`,
  unlimited: "is no longer limited to its listed values",
  "gained-rule": ({ value }) => `must now meet ${value}`,
  "lost-rule": ({ value }) => `need no longer meet ${value}`,
  "gained-condition": (it) => `must now meet ${condition(it)}`,
  "lost-condition": (it) => `need no longer meet ${condition(it)}`,
  "gained-branch": (it) => `gained a branch ${branches(it)}`,
  "lost-branch": (it) => `lost a branch ${branches(it)}`,
  "gained-subtype": ({ aspect, value }) => `gained a subtype with ${aspect} ${value}`,
  "lost-subtype": ({ aspect, value }) => `lost the subtype with ${aspect} ${value}`,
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
  "variable-default": (it) => `changed the default of ${it.aspect} ${range(it)}`,
  missing: "is missing",
  empty: "is empty",
  undeclared: "is not in the spec",
  vanished: ({ value }) => `has vanished (status ${value})`,
  refused: "is one that the SDK throws on",
};

export function sentenceFor(detail: Detail): string {
  const sentence = sentences[detail.kind];
  return typeof sentence === "string" ? sentence : sentence(detail);
}

/** Ends the step to a field that has moved into a new branch of a union. */
export const inNewBranch = "(in a new branch)";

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
  const field = place.field?.replaceAll(inNewBranch, "");
  if (field === undefined || isParameter || header) return start + (field ?? "");
  return field ? `${start} field ${field.replace(/^\./, "")}` : `${start} body`;
}
