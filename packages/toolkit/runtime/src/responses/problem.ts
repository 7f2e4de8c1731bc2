import type { Definition } from "../definition.ts";
import { isSuccess } from "../http/call.ts";
import { parsePage } from "../paging/page.ts";
import type { ResponseProblem } from "./envelope.ts";
import { parsePromised } from "./read.ts";
import { parseVaried } from "./varied.ts";

/** Why a call of this operation, or iterating over its pages, would refuse a response. Returns undefined if neither would. */
export function responseProblem(
  definition: Definition,
  { status, headers, bytes }: { status: number; headers: Headers; bytes: Uint8Array },
): ResponseProblem | undefined {
  const received = { status, bytes, headers: () => headers };
  const varied = definition.responses && parseVaried(definition, received);
  if (!isSuccess(received)) return varied ? undefined : { says: `has the status ${status}` };
  if (!definition.pagination) return (varied ?? parsePromised(definition, received)).problem;
  return (
    (varied ?? parsePage(definition, received)).problem ?? parsePage(definition, received, "iterates").problem
  );
}
