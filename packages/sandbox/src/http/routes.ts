import type { operations } from "@codesec/types";
import document from "@codesec/types/openapi.json" with { type: "json" };

export type OperationId = keyof operations;

export interface Route {
  id: OperationId;
  method: string;
  /** In Hono's spelling: `/projects/:projectId`. */
  path: string;
  successStatus: number;
  bodySchema: object | undefined;
  /** The reply of an operation that has no handler. */
  example: unknown;
  takesOnlyJwt: boolean;
}

interface Operation {
  operationId: OperationId;
  requestBody?: { content: { "application/json": { schema: object } } };
  responses: Record<string, { content?: { "application/json"?: { example?: unknown } } }>;
  security?: Record<string, unknown>[];
}

const paths = document.paths as unknown as Record<string, Record<string, Operation>>;

export const schemas: object = document.components.schemas;

const schemes: Record<string, { type: string; bearerFormat?: string }> = document.components.securitySchemes;
const namesJwt = (way: object): boolean =>
  Object.keys(way).some((name) => schemes[name]?.bearerFormat === "JWT");

export const routes: Route[] = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => {
    const [status, success] = Object.entries(operation.responses).find(([key]) => key.startsWith("2")) ?? [];
    return {
      id: operation.operationId,
      method: method.toUpperCase(),
      path: path.replace(/\{(\w+)\}/g, ":$1"),
      successStatus: Number(status),
      bodySchema: operation.requestBody?.content["application/json"].schema,
      example: success?.content?.["application/json"]?.example,
      takesOnlyJwt: Boolean(operation.security?.length && operation.security.every(namesJwt)),
    };
  }),
);
