import { checkModel, type Model, type Operation, type Schema } from "@codesec/model";
import type { operations } from "@codesec/types";
import stored from "@codesec/types/model.json" with { type: "json" };

export type OperationId = keyof operations;

export interface Route {
  id: OperationId;
  method: string;
  /** In Hono's spelling: `/projects/:projectId`. */
  path: string;
  successStatus: number;
  bodySchema: Schema | undefined;
  /** The reply of an operation that has no handler. */
  example: unknown;
  takesOnlyJwt: boolean;
}

export const model: Model = checkModel(stored);

export const routes: Route[] = model.operations.map(routeOf);

function routeOf({ operationId, method, path, body, successes, replies, onlyScheme }: Operation): Route {
  const { status = "200", mediaType = "" } = successes[0] ?? {};
  return {
    id: operationId as OperationId,
    method,
    path: path.replace("{projectName}", ":projectName{.+}").replace(/\{(\w+)\}/g, ":$1"),
    successStatus: Number(status),
    bodySchema: body?.schema,
    example: replies[status]?.content[mediaType]?.example,
    takesOnlyJwt: model.securitySchemes[onlyScheme ?? ""]?.bearerFormat === "JWT",
  };
}
