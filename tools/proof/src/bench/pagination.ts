// How many of the operations that providers mark as paginated the conventions find once the marks are removed.
// The conventions may be tuned only on the "tuning" half. A hash of each service's name decides its half.
import { createHash } from "node:crypto";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Operation, record } from "@codesec/model";
import { buildModel } from "@codesec/model/load";
import { directoryFolder, directoryNames, githubDocument, githubPaginatedRoutes } from "./cache.ts";
import { type Settings, table } from "./report.ts";

type Json = Record<string, unknown>;
type Pagination = NonNullable<Operation["pagination"]>;
/** Whether pagination that was found agrees with the provider's mark. */
type Mark = (found: Pagination) => boolean;
/** Takes the provider's mark off an operation, and gives it. */
type Unmark = (operation: Json, route: string) => Mark | undefined;

const MAX_DOCUMENT_BYTES = 1_500_000;
const hashOf = (text: string): string => createHash("sha256").update(text).digest("hex");
const lastLetters = (name: unknown): string => `${name}`.replace(/.*\.|[^a-z]/gi, "").toLowerCase();

const unmarkAzure: Unmark = (operation) => {
  const { nextLinkName, itemName = "value" } = record(operation["x-ms-pageable"]);
  delete operation["x-ms-pageable"];
  return nextLinkName ? ({ next, items }) => next === nextLinkName && items === itemName : undefined;
};

/** The directory writes AWS's paginators into its documents as query parameters of their own. */
const unmarkAws: Unmark = (operation) => {
  const parameters = (operation.parameters ?? []) as Json[];
  const tokens = parameters.filter(({ description }) => description === "Pagination token");
  operation.parameters = parameters.filter(
    ({ description }) => !/^Pagination (token|limit)$/.test(`${description}`),
  );
  if (tokens.length === 0) return undefined;
  const isToken = (name: unknown): boolean =>
    tokens.some((token) => lastLetters(token.name) === lastLetters(name));
  // A paginator names a member, and a query may spell it otherwise. Then the response's field is all there is to compare.
  const isRespelt =
    !operation.requestBody && !(operation.parameters as Json[]).some(({ name }) => isToken(name));
  return ({ cursor, next }) => isToken(cursor) || (isRespelt && isToken(next));
};

function unmarkGithub(cache: string): Unmark {
  const routes = githubPaginatedRoutes(cache);
  const agrees: Mark = ({ style, cursor, next }) => (style === "link" && !next) || cursor === "page";
  return (_, route) => (routes.has(route) ? agrees : undefined);
}

/** The first documents of a provider's half, in the order of their hashes, that have any mark. */
function documentsOf(cache: string, provider: string, { half, mark, count }: Sample): string[] {
  function isInHalf(name: string): boolean {
    const [, service = ""] = name.split(/\/(\w+)/);
    return Number.parseInt(hashOf(service).slice(0, 1), 16) % 2 === (half === "tuning" ? 0 : 1);
  }
  return directoryNames(cache)
    .filter((name) => name.startsWith(`${provider}/`) && isInHalf(name))
    .sort((one, other) => (hashOf(one) < hashOf(other) ? -1 : 1))
    .map((name) => join(directoryFolder(cache), name))
    .filter((file) => statSync(file).size < MAX_DOCUMENT_BYTES && readFileSync(file).includes(mark))
    .slice(0, count);
}

interface Sample {
  half: "tuning" | "held out";
  mark: string;
  count: number;
}

/** Each marked operation of a document, as `right`, `wrong`, `missed` or `not JSON`. */
function verdictsOn(file: string, unmark: Unmark): { verdict: string; detail: string }[] {
  const document = JSON.parse(readFileSync(file, "utf8")) as { paths?: Record<string, Json> };
  const marks = Object.entries(document.paths ?? {}).flatMap(([path, item]) =>
    Object.entries(item).map(([method, operation]) => {
      const route = `${method.toUpperCase()} ${path}`;
      return { route, agrees: unmark(record(operation), route) };
    }),
  );
  const { operations } = buildModel(document).model;
  const found = new Map(
    operations.map(({ method, path, pagination, successes }) => [
      `${method} ${path}`,
      { pagination, successes },
    ]),
  );
  return marks.flatMap(({ route, agrees }) => {
    const { pagination, successes } = found.get(route) ?? {};
    const missed = successes?.every(({ format }) => format === "text") ? "not JSON" : "missed";
    const verdict = pagination ? (agrees?.(pagination) ? "right" : "wrong") : missed;
    return agrees ? [{ verdict, detail: `${file} ${route} ${JSON.stringify(pagination) ?? ""}` }] : [];
  });
}

export function benchPagination(half: Sample["half"], { cache }: Settings): string {
  const providers: [name: string, files: string[], unmark: Unmark][] = [
    ["Azure", documentsOf(cache, "azure.com", { half, mark: "x-ms-pageable", count: 80 }), unmarkAzure],
    ["AWS", documentsOf(cache, "amazonaws.com", { half, mark: "Pagination token", count: 40 }), unmarkAws],
  ];
  if (half === "held out") providers.push(["GitHub", [githubDocument(cache)], unmarkGithub(cache)]);

  const failures: string[] = [];
  const rows = providers.map(([name, files, unmark]) => {
    const verdicts = files.flatMap((file) => verdictsOn(file, unmark));
    const failed = verdicts.filter(({ verdict }) => verdict !== "right");
    failures.push(...failed.map(({ verdict, detail }) => `${verdict} ${detail}\n`));
    const right = verdicts.length - failed.length;
    const wrong = failed.filter(({ verdict }) => verdict === "wrong").length;
    const notJson = failed.filter(({ verdict }) => verdict === "not JSON").length;
    const share = (Math.floor((right / verdicts.length) * 1000) / 10).toFixed(1);
    return [name, `${files.length}`, `${verdicts.length}`, `${right} (${share}%)`, `${wrong}`, `${notJson}`];
  });
  const log = join(cache, `pagination-${half.replace(" ", "-")}.txt`);
  writeFileSync(log, failures.join(""));
  const head = [`Pagination, ${half}`, "documents", "marked", "found", "wrong", "missed for being XML"];
  return `${table(head, rows)}\nEach one that was missed or wrong is in ${log}\n`;
}
