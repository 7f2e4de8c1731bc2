import { batches } from "../batches.ts";
import type { Target } from "../lists/target.ts";
import type { NameParts } from "./name-parts.ts";
import { type Asking, namesFound } from "./narrow.ts";

// A name may have millions of spellings. So it is spelt a piece at a time, and only the beginnings that some name in
// use holds are carried on. What is left at the end is few enough to ask for.

/** A name in pieces, each with its spellings. */
type Pieces = string[][];
type Traced = [target: Target, names: string[]][];

const SEPARATORS = ["-", "_", "."];
const CASINGS_PER_PIECE = 32;

/** The spellings that may be in use, with any mix of `-`, `_` and `.`. */
export function traceSeparators(targets: Target[], parts: NameParts): Promise<Traced> {
  const pieces = ({ name }: Target): Pieces => piecesOf(signsOf(name).map(anySeparator), SEPARATORS.length);
  return trace(new Map(targets.map((target) => [target, pieces(target)])), parts);
}

/** The spellings that may be in use, with any capitals. */
export async function traceCapitals(targets: Target[], parts: NameParts, asking: Asking): Promise<Traced> {
  const names = new Map(targets.map((target) => [target, casedPieces(target)]));
  return (await ignoresCase([...names.values()], parts, asking)) ? [] : trace(names, parts);
}

function casedPieces({ name, ecosystem }: Target): Pieces {
  const host = ecosystem === "go" ? name.slice(0, name.indexOf("/") + 1) : "";
  const signs = signsOf(name.slice(host.length)).map((sign) => {
    if (/[a-z]/.test(sign)) return [sign, sign.toUpperCase()];
    return ecosystem === "pypi" ? anySeparator(sign) : [sign];
  });
  return piecesOf([[host], ...signs], CASINGS_PER_PIECE);
}

/** On such a server every spelling would match, and none is needed. */
async function ignoresCase(names: Pieces[], parts: NameParts, asking: Asking): Promise<boolean> {
  const oddly = (some: Pieces[]): string[] =>
    some
      .map(([first]) => first?.[0]?.replace(/([a-z][^a-z]*)([a-z])/g, (_, a, b) => a + b.toUpperCase()) ?? "")
      .filter((text) => /[A-Z]/.test(text));
  if ((await parts.found(oddly(names.filter(({ length }) => length > 1)))).size > 0) return true;
  for (const group of batches(oddly(names.filter(({ length }) => length === 1)), asking.grouping.size)) {
    if ((await namesFound(group, asking)).length > 0) return true;
  }
  return false;
}

async function trace(names: Map<Target, Pieces>, parts: NameParts): Promise<Traced> {
  const whole: Traced = [];
  let open = Array.from(names, ([target, pieces]) => ({ target, pieces, starts: [""] }));
  while (open.length > 0) {
    const grown: typeof open = [];
    for (const { target, pieces, starts } of open) {
      const [next = [], ...rest] = pieces;
      if (rest.length === 0) whole.push([target, joined(starts, next)]);
      else grown.push({ target, pieces: rest, starts: joined(starts, next) });
    }
    const found = await parts.found(grown.flatMap(({ starts }) => starts));
    open = grown
      .map((each) => ({ ...each, starts: each.starts.filter((start) => found.has(start)) }))
      .filter(({ starts }) => starts.length > 0);
  }
  return whole;
}

/** Joins signs, each with its spellings, until a piece has `enough` spellings. */
function piecesOf(signs: string[][], enough: number): Pieces {
  const pieces: Pieces = [];
  let piece = [""];
  for (const sign of signs) {
    if (sign.length > 1 && piece.length >= enough) {
      pieces.push(piece);
      piece = [""];
    }
    piece = joined(piece, sign);
  }
  return [...pieces, piece];
}

function joined(starts: string[], ends: string[]): string[] {
  return starts.flatMap((start) => ends.map((end) => start + end));
}

/** Each run of separators, and each other character. */
function signsOf(name: string): string[] {
  return name.toLowerCase().match(/[-_.]+|./g) ?? [];
}

function anySeparator(sign: string): string[] {
  return /^[-_.]/.test(sign) ? SEPARATORS : [sign];
}
