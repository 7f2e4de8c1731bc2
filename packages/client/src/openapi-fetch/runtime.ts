// A module of its own, imported on first use: a program that calls only generated functions never loads it.
import createClient from "openapi-fetch";

export interface Result {
  response: Response;
  error?: unknown;
}

/** The base URL and middleware come with each call, so one openapi-fetch client serves all of ours. */
export const request = createClient().request as (
  method: string,
  path: string,
  init: object,
) => Promise<Result>;
