import type { Model } from "@codesec/model";
import { validSample } from "@codesec/model/validate";
import type { Call } from "../call/read-call.ts";
import { toResponse } from "../http/own-routes.ts";
import { statusOf } from "./success.ts";

/** Answers the operations that have no handler. */
export class Answers {
  readonly #model: Model;
  readonly #seed: number;

  constructor(model: Model, seed: number) {
    this.#model = model;
    this.#seed = seed;
  }

  to({ operation }: Call): Response {
    const [success] = operation.successes;
    const { example } = operation.replies[success?.status ?? ""]?.content[success?.mediaType ?? ""] ?? {};
    const options = { direction: "response", seed: this.#seed, example } as const;
    return toResponse(
      success?.schema && validSample(this.#model, success.schema, options),
      statusOf(success),
    );
  }
}
