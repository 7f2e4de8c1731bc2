/** Something wrong, and its place. */
export interface Problem {
  /** A path or a URL, without what may be secret in one. */
  file: string;
  /** A JSON pointer into that file. Left out where the problem is the whole file's. */
  pointer?: string;
  message: string;
}

export function describeProblem({ file, pointer, message }: Problem): string {
  return `${file}: ${message}${pointer ? ` (at ${pointer})` : ""}`;
}

/** No model could be made or read. The message has a line for each problem. */
export class ModelError extends Error {
  override name = "ModelError";
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    super(problems.map(describeProblem).join("\n"));
    this.problems = problems;
  }
}

/** Refuses a whole file. */
export function refuse(file: string, message: string): never {
  throw new ModelError([{ file, message }]);
}

/** Adds a `ModelError`'s problems to a list, so that all can be told at once. Any other error is thrown again. */
export function collect(error: unknown, problems: Problem[]): undefined {
  if (!(error instanceof ModelError)) throw error;
  problems.push(...error.problems);
}

/** A limit on the whole document was passed, so reading on would be of no use. */
export class LimitError extends Error {}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
