import { brandErrors } from "./brand.ts";

/** The base of every error that the SDK throws. An aborted call rejects with its signal's reason instead. */
export class CodesecError extends Error {
  /** The function that was called. A `raw` or `client.GET` call has none. */
  declare readonly operationId?: string;
  declare readonly method?: string;
  /** The path below the base URL, without the query. */
  declare readonly path?: string;
  /** The status of the last attempt, if it got that far. */
  declare readonly status?: number;
  declare readonly attempts?: number;
  /** The server's id for the last attempt, if it sent one. */
  declare readonly requestId?: string;
  /** True when a write may have taken effect, so that repeating it could apply it twice. */
  declare readonly mayHaveApplied: boolean;
  /** On an error that ended pagination: the cursor of the first page not delivered. The `resumeFrom` option takes it. */
  declare resumeFrom?: string | number;

  constructor(message?: string, { cause, ...details }: { cause?: unknown; [detail: string]: unknown } = {}) {
    super(message, cause === undefined ? undefined : { cause });
    Object.assign(this, { mayHaveApplied: false }, details);
  }

  /** Adds the name and message, which `JSON.stringify` would leave out of a log line. */
  toJSON(): object {
    return { ...this, name: this.name, message: this.message };
  }
}

brandErrors({ CodesecError });
