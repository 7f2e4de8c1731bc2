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
}

interface Operation {
  operationId: OperationId;
  requestBody?: { content: { "application/json": { schema: object } } };
  responses: Record<string, unknown>;
}

const paths = document.paths as unknown as Record<string, Record<string, Operation>>;

export const schemas: object = document.components.schemas;

export const routes: Route[] = Object.entries(paths).flatMap(([path, methods]) =>
  Object.entries(methods).map(([method, operation]) => ({
    id: operation.operationId,
    method: method.toUpperCase(),
    path: path.replace(/\{(\w+)\}/g, ":$1"),
    successStatus: Number(Object.keys(operation.responses).find((status) => status.startsWith("2"))),
    bodySchema: operation.requestBody?.content["application/json"].schema,
  })),
);
