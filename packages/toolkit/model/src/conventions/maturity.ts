import type { Reader } from "../contract/reader.ts";
import { ifAny, type Json, list, record, text } from "../json.ts";
import { MATURITIES } from "../maturity.ts";
import type { Maturity, Route } from "../types/contract.ts";
import { spacedWords } from "../words.ts";

const WORDS: Record<Maturity, RegExp> = {
  experimental: /\b(experimental|alpha|unstable|draft|in development|pre release|prerelease)\b/,
  beta: /\b(beta|preview|early access)\b/,
  stable: /\b(stable|ga|generally available)\b/,
};
/** The share of operations with a mark, past which one with none was overlooked rather than finished. */
const MARKED_AS_A_RULE = 0.9;

type Mark = [key: string, said: string | undefined];

function marksIn(node: Json): Mark[] {
  const fern = node["x-fern-availability"];
  return [
    ...list(node["x-badges"]).map((badge): Mark => ["x-badges", text(record(badge).name ?? badge)]),
    ["x-fern-availability", text(record(fern).status ?? fern)],
    ["x-beta", node["x-beta"] === true ? "beta" : undefined],
    ["x-stability", text(node["x-stability"])],
    ["x-stability-level", text(node["x-stability-level"])],
  ];
}

/** What `x-maturity` says, or else the weakest promise among the provider's nearest marks. */
export function maturityOf(
  reader: Reader,
  { item, node, tag }: { item: Json; node: Json; tag: string | undefined },
): Pick<Route, "maturity" | "maturityStated" | "promotedFrom" | "evidence"> {
  function levelIn(key: string, value: unknown): Maturity | undefined {
    const level = MATURITIES.find((name) => name === text(value)?.trim().toLowerCase());
    if (level || value === undefined) return level;
    const rule = `must be one of ${MATURITIES.join(", ")}`;
    return typeof value === "string" ? reader.mistaken(node, key, rule) : reader.foreign(node, key, rule);
  }
  const stated = levelIn("x-maturity", node["x-maturity"]);
  const earlier = [node["x-promoted-from"] ?? []].flat();
  const promotedFrom = ifAny(earlier.flatMap((level) => levelIn("x-promoted-from", level) ?? []));
  if (stated) return { maturity: stated, maturityStated: true, promotedFrom };

  const declared = record(list(reader.document.root.tags).find((each) => record(each).name === tag));
  for (const [whose, holder] of Object.entries({ Its: node, "Its path's": item, "Its tag's": declared })) {
    const marks = marksIn(holder).filter(([, said]) => said && !/\b(not|non)\b/i.test(said));
    for (const maturity of MATURITIES) {
      const [key, said] = marks.find(([, words = ""]) => WORDS[maturity].test(spacedWords(words))) ?? [];
      const evidence = { maturity: `${whose} ${key} says ${JSON.stringify(said)}.` };
      if (key) return { maturity, maturityStated: true, promotedFrom, evidence };
    }
  }
  return { maturity: "stable", maturityStated: false, promotedFrom };
}

/** Where a provider marks nearly everything, an operation with no mark has no promise, and leaves the main entry. */
export function demoteUnmarked(routes: Route[]): void {
  const marked = routes.filter(({ evidence }) => evidence?.maturity).length;
  if (marked < routes.length * MARKED_AS_A_RULE) return;
  for (const route of routes.filter(({ maturityStated }) => !maturityStated)) {
    route.maturity = "experimental";
    const maturity = `It states no level, where ${marked} of ${routes.length} operations do.`;
    route.evidence = { ...route.evidence, maturity };
  }
}
