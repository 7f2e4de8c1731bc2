import type { Header } from "@codesec/model";
import type { Ledger } from "./ledger.ts";
import { compareValue } from "./parameters.ts";

type Headers = Record<string, Header> | undefined;

/** Compares the headers of a reply, or of one part of a multipart body. */
export function compareHeaders(part: string, [base, revision]: [Headers, Headers], ledger: Ledger): void {
  const [before, after] = [new Map(Object.entries(base ?? {})), new Map(Object.entries(revision ?? {}))];
  for (const [name, was] of before) {
    const [place, is] = [`${part} header ${name}`, after.get(name)];
    if (is) compareValue(place, [was, is], ledger);
    else ledger.note(place, { rule: "header-removed", says: "was removed" }, was);
  }
  for (const [name, { required }] of after) {
    if (before.has(name)) continue;
    const isNeeded = required && ledger.context.direction === "request";
    ledger.note(
      `${part} header ${name}`,
      isNeeded
        ? { rule: "required-header-added", says: "was added as required" }
        : { rule: "header-added", says: "was added" },
    );
  }
}
