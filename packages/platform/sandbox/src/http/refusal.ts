import { STATUS_CODES } from "node:http";
import type { ErrorBody } from "@codesec/types";

/** A request that the sandbox turns away. Handlers throw it before they change anything. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: 400 | 401 | 404 | 413, message: string) {
    super(message);
    this.status = status;
  }
}

export function found<T>(record: T | undefined, kind: string, id: string | number): T {
  if (record === undefined) throw new Refusal(404, `No such ${kind}: ${id}`);
  return record;
}

export function errorBody(status: number, message: string): ErrorBody {
  const name = status === 429 ? "Rate limited" : (STATUS_CODES[status] ?? "Error");
  return { code: name.toUpperCase().replace(/\W+/g, "_"), message };
}
