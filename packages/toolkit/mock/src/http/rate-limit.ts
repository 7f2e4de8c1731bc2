import { Refusal } from "./refusal.ts";

/** A token bucket that holds one second's requests. */
export class RateLimit {
  readonly #perSecond: number;
  #tokens: number;
  #countedAt = performance.now();

  constructor(perSecond: number) {
    this.#perSecond = perSecond;
    this.#tokens = perSecond;
  }

  /** Counts a request, and gives the 429 for one that is over the limit. */
  refusal(): Refusal | undefined {
    const now = performance.now();
    const earned = ((now - this.#countedAt) / 1000) * this.#perSecond;
    this.#tokens = Math.min(this.#tokens + earned, this.#perSecond);
    this.#countedAt = now;
    if (this.#tokens < 1) return new Refusal(429, `The limit is ${this.#perSecond} a second`);
    this.#tokens--;
    return undefined;
  }
}
