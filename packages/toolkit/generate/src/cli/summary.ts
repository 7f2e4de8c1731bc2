import { MATURITIES, type Model, type Operation } from "@codesec/model";

/** What a convention can find, by its key in an operation's `evidence`. */
const FINDINGS = {
  pagination: "pagination",
  maturity: "a maturity",
  bulk: "a bulk write",
  name: "a shorter name",
};

/** What was generated, what conventions added, and what was skipped. */
export function summaryOf({ info, operations, skipped }: Model): string[] {
  const levels = MATURITIES.toReversed().flatMap((level) => {
    const { length } = operations.filter(({ maturity }) => maturity === level);
    return length && level !== "stable" ? `${length} ${level}` : [];
  });
  const paginated = operations.filter(({ pagination }) => pagination).length;
  const details = [...levels, ...(paginated ? [`${paginated} paginated`] : [])].join(", ");
  const generated = count(operations.length, "operation") + (details && ` (${details})`);
  return [
    `${info.title || "The API"}: ${generated}, ${skipped.length} skipped.`,
    ...conventionsIn(operations),
    ...skipped.map(({ operationId, method, path, reason }) => {
      const route = `${method} ${path}`;
      return `  Skipped ${operationId ? `${operationId} (${route})` : route}: ${reason}`;
    }),
  ];
}

function conventionsIn(operations: Operation[]): string[] {
  const found = Object.entries(FINDINGS)
    .map(([key, what]) => ({
      what,
      amount: operations.filter(({ evidence = {} }) => key in evidence).length,
    }))
    .filter(({ amount }) => amount > 0)
    .map(({ what, amount }, index) => `${what} for ${index ? amount : count(amount, "operation")}`);
  if (!found.length) return [];
  return [`  Conventions found ${new Intl.ListFormat("en").format(found)}. model.json has the evidence.`];
}

export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? "" : "s"}`;
}
