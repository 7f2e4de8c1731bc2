// Version 1 stored each difference as an English sentence, which can't be parsed reliably: names and values may hold
// any words. So a difference is put in the words that version 1 used, and looked up. `--update-baseline` then stores
// it as data. To reword a sentence in `wording.ts`, keep its old text here.

import { isRecord } from "@codesec/model";
import { type Difference, pathShape, routeOf } from "../findings/difference.ts";
import { wordsFor } from "../findings/value.ts";
import { inNewBranch, locationOf, sentenceFor } from "../findings/wording.ts";
import { hash } from "../shapes/digest.ts";

export interface Version1Entry {
  operation: string;
  rule: string;
  change: string;
}

export const isVersion1Entry = (entry: unknown): entry is Version1Entry =>
  isRecord(entry) && [entry.operation, entry.rule, entry.change].every((value) => typeof value === "string");

/** The first release took eight-digit digests from schemas as they were written. The model rewrites these parts. */
const rewritten =
  /"(\$ref|allOf|anyOf|not|exclusiveM..imum|prefixItems|discriminator|content[A-Z]\w+)":|"type":\[|"(enum|const|default)":\[?\{|\{\}/;
const anyDigest = "*";

export function acceptedInVersion1(entries: Version1Entry[]): (found: Difference) => boolean {
  const keyOf = (operation: string, sentence: string): string =>
    JSON.stringify([pathShape(operation), sentence]);
  const known = new Set(
    entries.flatMap(({ operation, rule, change }) => {
      // Its sentence came from the runtime, so only the rule is matched.
      if (rule === "error-in-success") return keyOf(operation, rule);
      const sentence = change.replace(/, which was not judged$/, "");
      return [sentence, sentence.replace(/(?<=" rule )[\da-f]{8}$/, anyDigest)].map((one) =>
        keyOf(operation, one),
      );
    }),
  );
  return (found) =>
    known.size > 0 &&
    sentencesFor(found).some((sentence) =>
      known.has(keyOf(routeOf(found.subject), sentence.replace(/^(callback \S+ \S+ )?response/, "$1reply"))),
    );
}

/** Every sentence that a release wrote for this difference. */
function sentencesFor({ rule, place, detail }: Difference): string[] {
  if (rule === "error-in-success") return [rule];
  const sentences = endingsFor(detail).map((ending) => `${locationOf(place)} ${ending}`);
  // The first release called a field removed if it moved into a new branch.
  const [field, below] = place.field?.split(inNewBranch) ?? [];
  if (below !== undefined) sentences.push(`${locationOf({ ...place, field })} was removed`);
  // It saw parameters that were regrouped as one removed and another added.
  const added = /required$/.test(detail.kind) ? "was added as required" : "was added";
  for (const name of place.group ? [place.name, place.group] : []) {
    const parameter = locationOf({ ...place, name, field: undefined });
    sentences.push(`${parameter} was removed`, `${parameter} ${added}`);
  }
  return sentences;
}

function endingsFor(detail: Difference["detail"]): string[] {
  const { kind, example = "" } = detail;
  const [from = "", to = "", value = ""] = [detail.from, detail.to, detail.value].map((one) =>
    wordsFor(one ?? ""),
  );
  switch (kind) {
    case "added-with-other-rules":
      return ["was added to a branch that let it through for another", "was added"];
    case "added-other-body":
    case "added-with-type":
      return [sentenceFor(detail), "was added"];
    case "gained-condition":
    case "lost-condition":
      return [value + hash(value).slice(0, 4), rewritten.test(example) ? anyDigest : value].map((digest) =>
        sentenceFor({ ...detail, value: digest, example: undefined }),
      );
    case "rewritten":
      // A webhook's credentials stood in quotes.
      return [
        sentenceFor(
          detail.aspect === "credentials"
            ? { ...detail, from: JSON.stringify(from), to: JSON.stringify(to) }
            : detail,
        ),
      ];
    case "moved": {
      // The first release took the start of a relative server URL, such as `api/v1`, for a host.
      const [shortFrom, shortTo] = [from, to].map((path) => path.replace(/^\/[^/]*/, ""));
      return [detail, { kind, from: shortFrom, to }, { kind, from: shortFrom, to: shortTo }].map(sentenceFor);
    }
    default:
      return [sentenceFor(detail)];
  }
}
