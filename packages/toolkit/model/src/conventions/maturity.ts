import { type Json, list, record, text } from "../json.ts";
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

function marksIn(node: Json): [key: string, said: string | undefined][] {
  const fern = node["x-fern-availability"];
  return [
    ...list(node["x-badges"]).map((badge): [string, string | undefined] => [
      "x-badges",
      text(record(badge).name ?? badge),
    ]),
    ["x-fern-availability", text(record(fern).status ?? fern)],
    ["x-beta", node["x-beta"] === true ? "beta" : undefined],
    ["x-stability", text(node["x-stability"])],
    ["x-stability-level", text(node["x-stability-level"])],
  ];
}

/** The weakest promise among the provider's marks, on the first of these that has any. */
export function markedMaturity(
  holders: [whose: string, node: Json][],
): { maturity: Maturity; evidence: string } | undefined {
  for (const [whose, node] of holders) {
    const marks = marksIn(node).filter(([, said]) => said && !/\b(not|non)\b/i.test(said));
    for (const maturity of MATURITIES) {
      const [key, said] = marks.find(([, words = ""]) => WORDS[maturity].test(spacedWords(words))) ?? [];
      if (key) return { maturity, evidence: `${whose} ${key} says ${JSON.stringify(said)}.` };
    }
  }
  return undefined;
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
