import { localTarget } from "@codesec/model";
import spec from "@codesec/types/openapi.json" with { type: "json" };
import { record } from "../json.ts";
import { type Operation, operationsOf } from "./operation.ts";

let operations: Operation[] | undefined;

/** The operations of the spec that this version of the SDK was generated from. */
export function bundledOperations(): Operation[] {
  operations ??= operationsOf({
    name: "@codesec/types/openapi.json",
    root: record(spec),
    target: ({ $ref }) => typeof $ref === "string" && localTarget(spec, $ref),
  });
  return operations;
}
