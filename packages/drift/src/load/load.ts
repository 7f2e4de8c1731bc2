import type { Document as File } from "@redocly/openapi-core";
import { DriftError, messageOf } from "../error.ts";
import { isRecord, type Json, record } from "../json.ts";
import { limits } from "../limits.ts";
import { memo } from "../memo.ts";
import type { Document } from "../model/document.ts";
import { childOf, percentDecoded, pointerSteps, structureOf } from "./references.ts";
import { isUrl, Resolver } from "./resolver.ts";

interface Place {
  file: File;
  node: unknown;
}

const isRef = (node: unknown): node is Json & { $ref: string } =>
  isRecord(node) && typeof node.$ref === "string";

/** Reads a document and all that it refers to. Any `$ref` that leads nowhere is an error. */
export async function load(location: string, allowRemoteRefs = false): Promise<Document> {
  const resolver = new Resolver(location);
  const entry = await resolver.open(null, resolver.entry);
  const name = resolver.nameOf(entry.source.absoluteRef);
  const root = record(entry.parsed);
  const problem = whyNotOpenApi(root);
  if (problem) throw new DriftError(`${name}: ${problem}`);

  async function open(from: File, uri: string): Promise<File> {
    const base = from.source.absoluteRef;
    if (uri === "" || uri === base) return from;
    const address = isUrl(base) ? new URL(uri, base).href : uri;
    if (!/^([a-z][a-z\d+.-]+:|[/\\]{2})/i.test(address)) return resolver.open(base, percentDecoded(uri));
    if (!isUrl(address)) throw new Error("only relative paths and http(s) URLs are followed");
    // Whoever names a document by its URL has asked for the files beside it too.
    const beside = isUrl(base) && !isUrl(uri) && new URL(address).origin === new URL(base).origin;
    if (beside || allowRemoteRefs) return resolver.open(base, address);
    throw new Error("it is remote; pass --allow-remote-refs to fetch it");
  }

  async function find(from: File, ref: string, hops: number): Promise<Place> {
    if (hops > limits.depth) throw new Error("it leads round in a circle");
    const [uri = "", fragment = ""] = ref.split(/#(.*)/s);
    const file = await open(from, uri);
    let place: Place = { file, node: file.parsed };
    if (/^[^/]/.test(fragment)) {
      place.node = structureOf(file.parsed, new Set()).find((node) => node.$anchor === fragment);
    } else {
      for (const step of pointerSteps(fragment)) {
        for (let hop = hops + 1; isRef(place.node) && childOf(place.node, step) === undefined; hop++) {
          place = await find(place.file, place.node.$ref, hop);
        }
        place.node = childOf(place.node, step);
      }
    }
    if (typeof place.node !== "boolean" && !(typeof place.node === "object" && place.node)) {
      throw new Error("nothing is there");
    }
    return place;
  }

  const targets = new Map<Json, unknown>();
  const resolved = new Map<File, Map<string, Place>>();
  const seen = new Set<unknown>();
  const queue: Place[] = [{ file: entry, node: root }];
  for (const { file, node } of queue) {
    const known = memo(resolved, file, () => new Map<string, Place>());
    for (const ref of structureOf(node, seen)) {
      if (ref.$ref === null) {
        throw new DriftError(
          `${resolver.nameOf(file.source.absoluteRef)}: a $ref is empty; in YAML, quote one that starts with #`,
        );
      }
      if (!isRef(ref)) continue;
      if (!known.has(ref.$ref)) {
        const place = await find(file, ref.$ref, 0).catch((error: unknown) => {
          const [where, what] = [file.source.absoluteRef, ref.$ref];
          const shown = isUrl(what) ? resolver.nameOf(what) : what;
          throw new DriftError(
            `${resolver.nameOf(where)}: cannot resolve $ref "${shown}": ${messageOf(error)}`,
          );
        });
        known.set(ref.$ref, place);
        queue.push(place);
      }
      targets.set(ref, known.get(ref.$ref)?.node);
    }
  }
  return { name, root, target: (node) => targets.get(node) };
}

function whyNotOpenApi({ swagger, openapi, paths, components, webhooks }: Json): string | undefined {
  if (openapi === undefined) {
    return swagger === undefined
      ? 'is not an OpenAPI document: it has no "openapi" field'
      : "is Swagger 2; convert it to OpenAPI 3.0 or 3.1";
  }
  // Unquoted, 3.0 is the number 3.
  if (!/^3(\.[01](\.|$)|$)/.test(String(openapi))) return `is OpenAPI ${openapi}; only 3.0 and 3.1 are read`;
  if (paths === undefined ? !components && !webhooks : !isRecord(paths)) return 'has no "paths" object';
  return undefined;
}
