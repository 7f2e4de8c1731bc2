import type { Client } from "@codesec/runtime";
import type { Answer } from "./size.ts";

export interface Step {
  /** Such as "Listing projects". */
  doing: string;
  done: number;
  total?: number | undefined;
}

export interface ToolContext {
  client: Client;
  /** Whether the server was started with `--sandbox`. */
  sandbox: boolean;
  signal: AbortSignal;
  progress(step: Step): void;
}

/** A tool that only reads, offered beside the ones that call operations. */
export interface Tool<Arguments = unknown> {
  name: string;
  description: string;
  /** A JSON Schema for each argument. The first is required, and no others are taken. */
  arguments: Record<string, object>;
  /**
   * The client parameters that it needs, which are looked up if the user gave none.
   * @default []
   */
  clientParameters?: string[];
  /** The answer must fit in 24 kB: see `fits`. */
  call(given: Arguments, context: ToolContext): Promise<Answer>;
}
