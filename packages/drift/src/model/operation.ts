import { DriftError } from "../error.ts";
import { type Maturity, maturities, pathShape, type Subject } from "../finding.ts";
import { isRecord, type Json, list, record, text } from "../json.ts";
import { assumedIn, type Document, follow } from "./document.ts";
import { securityOf } from "./security.ts";
import type { Shape } from "./shape.ts";
import { Shapes } from "./shapes.ts";

export interface Operation extends Subject {
  /** The paths of its servers' URLs. Empty when the document names no server. */
  prefixes: string[];
  /** The SDK's subpaths that export it. */
  levels: Maturity[];
  isRead: boolean;
  security: string[][];
  /** Keyed by what identifies each on the wire. */
  parameters: Map<string, Parameter>;
  body: Body | undefined;
  /** By status: `200`, `2XX` or `DEFAULT`. */
  replies: Map<string, Body>;
  assumed: string[];
}

export interface Parameter {
  name: string;
  in: string;
  required: boolean;
  /** How a list or an object is written. */
  style: string;
  shape: Shape;
  assumed: string[];
}

export interface Body {
  required: boolean;
  /** By media type. */
  content: Map<string, Shape>;
  assumed: string[];
}

const methods = /^(get|put|post|delete|options|head|patch|trace)$/i;
// OpenAPI says to ignore parameters with these names.
const reservedHeaders = /^header (accept|content-type|authorization)$/;

/** With `ours`, only those that may be one of them are read, so that damage to the others does no harm. */
export function operationsOf(document: Document, ours?: Operation[]): Operation[] {
  const shapes = new Shapes(document);
  return Object.entries(follow(document, document.root.paths)).flatMap(([path, written]) => {
    // The start of a path may be in the server's URL.
    const alike = ours?.filter((own) => pathShape(own.path).endsWith(pathShape(path)));
    if (path.startsWith("x-") || alike?.length === 0) return [];
    const item = part(document, written ?? {}, path);
    return Object.keys(item)
      .filter((method) => methods.test(method))
      .filter((method) => alike?.some((own) => own.method === method.toUpperCase()) ?? true)
      .map((method) =>
        operationOf(
          shapes,
          method.toUpperCase(),
          path,
          item,
          part(document, item[method], `${method} ${path}`),
        ),
      );
  });
}

// Read leniently, a damaged operation would look like one that promises nothing, and pass.
function part(document: Document, node: unknown, name: string): Json {
  if (!isRecord(node)) throw new DriftError(`${document.name}: ${name} is not an object`);
  return follow(document, node);
}

function operationOf(shapes: Shapes, method: string, path: string, item: Json, node: Json): Operation {
  const { document } = shapes;
  const maturity = maturityOf(node["x-maturity"]);
  const servers = [node, item, document.root]
    .map((owner) => list(owner.servers))
    .find((all) => all.length > 0);
  const replies = Object.entries(follow(document, node.responses)).filter(
    ([status]) => !status.startsWith("x-"),
  );
  return {
    method,
    path,
    id: text(node.operationId),
    maturity,
    prefixes: (servers ?? []).map(prefixOf),
    levels: [
      maturity ?? "experimental",
      ...list(node["x-promoted-from"]).flatMap((level) => maturityOf(level) ?? []),
    ],
    isRead: node["x-effect"] === "read",
    security: securityOf(document, node.security ?? document.root.security),
    parameters: parametersOf(shapes, path, [...list(item.parameters), ...list(node.parameters)]),
    body: node.requestBody ? bodyOf(shapes, node.requestBody) : undefined,
    replies: new Map(replies.map(([status, reply]) => [status.toUpperCase(), bodyOf(shapes, reply)])),
    assumed: assumedIn(node),
  };
}

const maturityOf = (value: unknown): Maturity | undefined =>
  maturities.find((level) => level === text(value)?.trim().toLowerCase());

function prefixOf(server: unknown): string {
  const { url, variables } = record(server);
  return (text(url) ?? "")
    .replace(/\{([^{}]*)\}/g, (whole, name: string) =>
      String(record(record(variables)[name]).default ?? whole),
    )
    .replace(/^([^/]*\/\/)?[^/]*/, "")
    .replace(/\/+$/, "");
}

export const placeholdersIn = (path: string): string[] => path.match(/(?<=\{)[^{}]*(?=\})/g) ?? [];

function parametersOf(shapes: Shapes, path: string, written: unknown[]): Map<string, Parameter> {
  const parameters = new Map<string, Parameter>();
  for (const node of written.map((parameter) => follow(shapes.document, parameter))) {
    const [name, place] = [String(node.name), String(node.in)];
    // Counted from the end, since the start of a path may move into the server's URL.
    const position = placeholdersIn(path).reverse().indexOf(name);
    const key = `${place} ${place === "path" ? position : place === "header" ? name.toLowerCase() : name}`;
    if (node.name === undefined || key === "path -1" || reservedHeaders.test(key)) continue;
    const [media, inMedia] = Object.entries(record(node.content))[0] ?? [];
    const style = node.style ?? (place === "query" || place === "cookie" ? "form" : "simple");
    parameters.set(key, {
      name,
      in: place,
      required: place === "path" || node.required === true,
      style: media ?? `${style}${(node.explode ?? style === "form") ? ", exploded" : ""}`,
      shape: shapes.of([node.schema ?? record(inMedia).schema]),
      assumed: assumedIn(node),
    });
  }
  return parameters;
}

function bodyOf(shapes: Shapes, written: unknown): Body {
  const node = follow(shapes.document, written);
  const content = Object.entries(follow(shapes.document, node.content)).map(
    ([type, media]): [string, Shape] => [
      type.replace(/;.*/s, "").trim().toLowerCase(),
      shapes.of([follow(shapes.document, media).schema]),
    ],
  );
  return { required: node.required === true, content: new Map(content), assumed: assumedIn(node) };
}

export const isSuccess = (status: string): boolean => status.startsWith("2");

/** The reply that describes a status. `default` covers a success only where no success is listed. */
export function replyFor({ replies }: Operation, status: string): Body | undefined {
  const listed = replies.get(status) ?? replies.get(`${status[0]}XX`);
  return (
    listed ?? (isSuccess(status) && [...replies.keys()].some(isSuccess) ? undefined : replies.get("DEFAULT"))
  );
}

export function shapeFor({ content }: Body, media: string): Shape | undefined {
  return content.get(media) ?? content.get(media.replace(/\/.*/, "/*")) ?? content.get("*/*");
}
