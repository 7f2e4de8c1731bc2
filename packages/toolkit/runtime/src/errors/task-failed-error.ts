import { brandErrors } from "./brand.ts";
import { CodesecError } from "./codesec-error.ts";

/** The task that `.wait` was polling has failed. */
export interface TaskFailedError extends CodesecError {
  /** The response that says so. */
  readonly result: unknown;
}

type ErrorClass = new (...args: ConstructorParameters<typeof CodesecError>) => TaskFailedError;

function defineClass(): ErrorClass {
  class TaskFailedError extends CodesecError {
    declare readonly result: unknown;
  }
  brandErrors({ TaskFailedError });
  return TaskFailedError;
}

// Made by a call that a bundler may drop, so that only programs which wait pay for it.
export const TaskFailedError: ErrorClass = /* @__PURE__ */ defineClass();
