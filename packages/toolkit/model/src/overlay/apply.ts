import { JSONPathEnvironment, type JSONPathNode, JSONPathQuery, type JSONValue } from "json-p3";
import { collect, messageOf, type Problem, refuse } from "../error.ts";
import { defined, type Json, put, record } from "../json.ts";
import { limits } from "../limits.ts";
import { checkGrowth, type Document } from "../load/document.ts";
import { Files } from "../load/files.ts";
import { childOf, pointerSteps } from "../load/pointer.ts";
import { tooLarge } from "../load/read.ts";
import { firstOfEach } from "../maps.ts";
import type { OverlayAction } from "../types/model.ts";
import { type Action, actionsOf } from "./actions.ts";
import { idleEdits } from "./effect.ts";
import { merged, Refusal } from "./merge.ts";
import { jsonPathTo } from "./target.ts";

const environment = new JSONPathEnvironment({ maxRecursionDepth: limits.depth + 1 });

/**
 * Changes the documents in place. Each action goes to all of them, and must match in at least one. What is wrong is
 * added to `problems`.
 */
export async function applyOverlays(
  documents: Document[],
  locations: readonly string[],
  problems: Problem[],
): Promise<OverlayAction[]> {
  const actions: OverlayAction[] = [];
  for (const { root } of documents) unshare(root, new Set());
  for (const location of locations) {
    const file = await new Files(location).openEntry().catch((error) => collect(error, problems));
    for (const action of file ? actionsOf(file, problems) : []) {
      const { target, update, copy, remove } = action;
      actions.push(structuredClone(defined({ target, update, copy, remove })));
      const refusal = tryToApply(action, documents);
      if (refusal) problems.push({ ...action.place, message: `the action on ${target} ${refusal}` });
    }
  }
  problems.push(...idleEdits(documents));
  return actions;
}

/** Applies the actions that a model recorded, apart from those that the document has outgrown. */
export function replayOverlays(document: Document, actions: OverlayAction[]): void {
  unshare(document.root, new Set());
  for (const [index, action] of structuredClone(actions).entries()) {
    const place = { file: "model.json", pointer: `/overlays/${index}` };
    tryToApply({ ...action, isStrict: false, place }, [document]);
  }
}

/** Returns why the action can't be carried out, if it can't. */
function tryToApply(action: Action, documents: Document[]): string | undefined {
  try {
    apply(action, documents);
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
}

/** A YAML alias, or a file that is used twice, is one object in two places. An action means only one of them. */
function unshare(node: object, seen: Set<unknown>): void {
  for (const [key, child] of Object.entries(node)) {
    if (typeof child !== "object" || child === null) continue;
    if (seen.has(child)) put(node as Json, key, structuredClone(child));
    unshare(childOf(node, key) as object, seen.add(child));
  }
}

function compile(path: string): JSONPathQuery {
  try {
    return environment.compile(path);
  } catch (error) {
    const advice =
      "Write a key that is no plain word in brackets, as in $.paths['/books'].get.responses['200']";
    throw new Refusal(`has no valid JSONPath: ${messageOf(error).replace(/\s+/g, " ")}. ${advice}`);
  }
}

/** Each node once, though a path may reach it twice. */
function select(query: JSONPathQuery, { root }: Document): JSONPathNode[] {
  const { nodes } = query.query(root as JSONValue);
  return firstOfEach(nodes, ({ location }) => JSON.stringify(location));
}

function apply(action: Action, documents: Document[]): void {
  const query = compile(action.target);
  const matches = documents
    .map((document) => ({ document, nodes: select(query, document) }))
    .filter(({ nodes }) => nodes.length > 0);
  if (matches.length === 0) {
    const converted = documents.some(({ wasSwagger }) => wasSwagger)
      ? ". Swagger 2.0 is converted to OpenAPI 3 first, so its definitions are in $.components.schemas"
      : "";
    throw new Refusal(`matches nothing${whereItEnds(query, documents)}${converted}`);
  }

  for (const { document, nodes } of matches) {
    // Found before any change, which could move them.
    const spots = nodes.map(({ location, value }) => {
      const holder = location.slice(0, -1).map(String).reduce<unknown>(childOf, document.root);
      return { holder: holder as Json, key: location.at(-1), value };
    });
    if (action.remove) {
      remove(spots);
      continue;
    }
    const update = action.copy === undefined ? action.update : sourceOf(action.copy, document);
    for (const { holder, key, value } of spots) {
      const result = merged(value, update, { document, action });
      if (key !== undefined) put(holder, String(key), result);
    }
    if (action.copy !== undefined) checkSize(document);
  }
}

function remove(spots: { holder: Json; key: string | number | undefined }[]): void {
  const positionOf = ({ key }: (typeof spots)[number]): number => (typeof key === "number" ? key : -1);
  // From the end of a list, so that the other positions hold.
  for (const { holder, key } of spots.toSorted((first, second) => positionOf(second) - positionOf(first))) {
    if (key === undefined) throw new Refusal("would remove the whole document");
    if (Array.isArray(holder)) holder.splice(Number(key), 1);
    else delete holder[key];
  }
}

function sourceOf(path: string, document: Document): unknown {
  const nodes = select(compile(path), document);
  if (nodes.length !== 1) throw new Refusal(`must copy one node, and ${path} matches ${nodes.length}`);
  return structuredClone(nodes[0]?.value);
}

/** Each copy can double a document. */
function checkSize(document: Document): void {
  checkGrowth(document, "its overlays");
  if (JSON.stringify(document.root).length > limits.bytes)
    refuse(document.name, `with its overlays, ${tooLarge().message}`);
}

/** Says how far a target that matches nothing does get. */
function whereItEnds({ segments }: JSONPathQuery, documents: Document[]): string {
  for (let length = segments.length - 1; length > 0; length--) {
    const start = new JSONPathQuery(environment, segments.slice(0, length));
    const nodes = documents.flatMap((document) => select(start, document));
    if (nodes.length === 0) continue;
    const ref = nodes.map(({ value }) => record(value).$ref).find((each) => typeof each === "string");
    if (!ref) return `: it gets as far as ${start}`;
    return `: ${start} is a $ref, which a target doesn't follow. Start from ${jsonPathTo(pointerSteps(ref.slice(1)))}`;
  }
  return "";
}
