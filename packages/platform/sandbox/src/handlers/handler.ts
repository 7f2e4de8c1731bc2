import type { operations } from "@codesec/types";
import type { Store } from "../data/store.ts";

type Json<T> = T extends { content: { "application/json": infer Body } } ? Body : never;
type Success<Responses> = Json<Responses[keyof Responses & (200 | 201 | 202)]>;

/** Answers a call that has passed the spec's checks. It refuses by throwing, before it changes anything. */
export type Handler<Id extends keyof operations> = (
  store: Store,
  call: {
    url: URL;
    path: operations[Id]["parameters"]["path"];
    query: NonNullable<operations[Id]["parameters"]["query"]>;
    body: Json<operations[Id]["requestBody"]>;
  },
) => Success<operations[Id]["responses"]>;

export type Handlers = { [Id in keyof operations]?: Handler<Id> };
