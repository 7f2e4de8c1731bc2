import { bundle, createConfig } from "@redocly/openapi-core";

export const MATURITIES = ["experimental", "beta", "stable"] as const;
export type Maturity = (typeof MATURITIES)[number];

export interface Annotated {
  $ref?: string;
  description?: string;
  deprecated?: boolean;
  "x-assumption"?: { keyword: string; reason: string };
}

export interface Schema extends Annotated {
  type?: string | string[];
  format?: string;
  enum?: unknown[];
  default?: unknown;
  minimum?: number;
  maximum?: number;
  readOnly?: boolean;
  required?: string[];
  properties?: Record<string, Schema>;
  additionalProperties?: boolean | Schema;
  items?: Schema;
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
  "x-id"?: boolean;
  "x-path-id"?: boolean;
  "x-filter"?: boolean;
}

export interface Parameter extends Annotated {
  name: string;
  in: string;
  required?: boolean;
  schema?: Schema;
  example?: unknown;
}

/** A request body or a response. */
export interface Message extends Annotated {
  content?: Record<string, { schema?: Schema; example?: unknown }>;
}

export interface OperationObject extends Annotated {
  operationId?: string;
  summary?: string;
  tags?: string[];
  parameters?: Parameter[];
  requestBody?: Message;
  responses?: Record<string, Message>;
  "x-maturity"?: Maturity;
  "x-promoted-from"?: Maturity[];
  "x-effect"?: "read" | "write";
  "x-pagination"?: { cursor: string; items: string; hasMore?: string; pageSize?: string };
  "x-bulk"?: { filter: string; modifiers?: string[]; errors: string };
}

/** The parts of a bundled OpenAPI document that the generator reads. */
export interface Document {
  openapi: string;
  paths?: Record<string, Record<string, OperationObject> & { parameters?: Parameter[] }>;
  components?: { schemas?: Record<string, Schema> };
}

/** Reads a document, YAML or JSON, and pulls in the files that it refers to. */
export async function loadDocument(file: string): Promise<Document> {
  const { bundle: bundled, problems } = await bundle({ ref: file, config: await createConfig({}) });
  const problem = problems.find(({ severity }) => severity === "error");
  if (problem) throw new Error(`${problem.message} at ${problem.location[0]?.pointer}`);
  const document = bundled.parsed as Document;
  if (!String(document.openapi).startsWith("3.")) throw new Error("This is not an OpenAPI 3 document.");
  return document;
}

/** Follows `$ref`s. Keys beside a `$ref` win over those of its target. */
export function resolve<Node extends Annotated>(document: Document, node: Node): Node {
  const { $ref, ...siblings } = node;
  if (!$ref) return node;
  let target: unknown = document;
  for (const token of $ref.split("/").slice(1)) {
    const key = decodeURIComponent(token).replaceAll("~1", "/").replaceAll("~0", "~");
    target = (target as Record<string, unknown> | undefined)?.[key];
  }
  if (!target) throw new Error(`${$ref} points at nothing.`);
  return { ...resolve(document, target as Node), ...siblings };
}
