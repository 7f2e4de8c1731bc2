import pMap from "p-map";
import { batches } from "../batches.ts";
import { COMMON_LETTERS, type DependencySearch, type Scope } from "../coverage/dependency-search.ts";
import { FEWEST_TO_GROUP, type Grouping, proveWith } from "./group-proof.ts";
import { namesFound } from "./narrow.ts";

const SINGLY: Grouping = { size: 1, exactNameMatch: false };

/** Asks which texts are a part of some package's name, in one scope. That is all the API tells of its names. */
export class NameParts {
  readonly #search: DependencySearch;
  readonly #scope: Scope;
  readonly #largestGroup: number;
  #present: string | undefined;
  #grouping: Grouping | undefined;

  constructor(search: DependencySearch, scope: Scope, largestGroup: number) {
    this.#search = search;
    this.#scope = scope;
    this.#largestGroup = largestGroup;
  }

  /** Whether the server matches any of these as a part. Until it has, `found` cannot rule anything out. */
  async areMatched(likely: readonly string[] = COMMON_LETTERS): Promise<boolean> {
    for (const part of likely) {
      this.#present ??= (await this.found([part])).has(part) ? part : undefined;
    }
    return this.#present !== undefined;
  }

  async found(parts: readonly string[]): Promise<Set<string>> {
    const [search, scope, distinct] = [this.#search, this.#scope, [...new Set(parts)]];
    if (this.#present && distinct.length >= FEWEST_TO_GROUP) {
      const wanted = Math.min(distinct.length, this.#largestGroup);
      this.#grouping ??= await proveWith(
        { name: this.#present, exactNameMatch: false },
        { search, scope, wanted },
      );
    }
    const asking = { search, scope, grouping: this.#grouping ?? SINGLY, exactNameMatch: false };
    const found = await pMap(batches(distinct, asking.grouping.size), (group) => namesFound(group, asking), {
      concurrency: search.concurrency,
    });
    return new Set(found.flat());
  }
}
