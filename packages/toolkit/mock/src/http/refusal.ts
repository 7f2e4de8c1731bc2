/** A request that the sandbox turns away. Handlers throw it before they change anything. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

/** The record, or else a 404. */
export function found<T>(record: T | undefined, kind: string, id: string | number): T {
  if (record === undefined) throw new Refusal(404, `No such ${kind}: ${id}`);
  return record;
}
