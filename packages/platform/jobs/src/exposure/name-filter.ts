import type { Filter } from "../coverage/estate.ts";

/** How many of the sample's names are tried as controls, beyond the number needed. */
const SPARE_CANDIDATES = 200;

/** A name that is known to be present, and a piece of it in another case, which must find it. */
export interface Control {
  name: string;
  piece: string;
}

/** The names on one unfiltered page, from which to choose pieces that will match few rows. */
export class Sample {
  readonly #rowsByName = new Map<string, number>();
  readonly #lowerCased: [name: string, rows: number][];

  constructor(names: readonly string[]) {
    for (const name of names) this.#rowsByName.set(name, (this.#rowsByName.get(name) ?? 0) + 1);
    this.#lowerCased = Array.from(this.#rowsByName, ([name, rows]) => [name.toLowerCase(), rows]);
  }

  /** The piece that the fewest of the sample's rows contain, with their number. */
  rarest(pieces: readonly string[]): { piece: string; rows: number } {
    const rowsWith = (piece: string): number =>
      this.#containing(piece).reduce((sum, [, rows]) => sum + rows, 0);
    return pieces
      .map((piece) => ({ piece, rows: rowsWith(piece) }))
      .reduce((best, each) =>
        (each.rows - best.rows || best.piece.length - each.piece.length) < 0 ? each : best,
      );
  }

  /** Up to `amount` controls, the rarest first. No control's piece is in another's name, so each is found only by its own. */
  controls(amount: number): Control[] {
    const rarestFirst = [...this.#rowsByName].sort(
      ([a, aRows], [b, bRows]) => aRows - bRows || b.length - a.length,
    );
    const names = rarestFirst.slice(0, amount + SPARE_CANDIDATES).map(([name]) => name);
    // A server that lowers only the filter's case would find every name but one with capitals.
    const [capitalised] = rarestFirst.find(([name]) => /[A-Z]/.test(name.slice(1))) ?? [];
    if (capitalised) names.splice(1, 0, capitalised);
    const controls: Control[] = [];
    for (const name of new Set(names)) {
      if (controls.length === amount) break;
      const piece = inOtherCase(name.slice(1));
      if (/[a-z]/i.test(piece) && this.#containing(piece.toLowerCase()).length === 1)
        controls.push({ name, piece });
    }
    return controls;
  }

  #containing(piece: string): [name: string, rows: number][] {
    return this.#lowerCased.filter(([name]) => name.includes(piece));
  }
}

function inOtherCase(text: string): string {
  return text.replace(/[a-z]/gi, (letter) => (letter >= "a" ? letter.toUpperCase() : letter.toLowerCase()));
}

/** Asks for the names that contain any of `pieces`. It says nothing of versions, which are judged here. */
export function filterFor(pieces: readonly string[]): Filter {
  return { packageFilters: pieces.map((name) => ({ name, exactNameMatch: false })) };
}
