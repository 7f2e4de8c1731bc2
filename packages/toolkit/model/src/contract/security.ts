import { ifAny, isRecord, type Json, list, record, text } from "../json.ts";
import type { OAuthFlow, Requirement, SecurityScheme } from "../types/contract.ts";
import { isExtension, withNotes } from "./notes.ts";
import type { Reader } from "./reader.ts";

const SCHEME = ["type", "scheme", "bearerFormat", "in", "name", "flows", "openIdConnectUrl"];

export function schemeOf(reader: Reader, written: unknown): SecurityScheme {
  const node = reader.follow(written);
  const flows = Object.entries(record(node.flows)).filter(([name]) => !isExtension(name));
  const fields = {
    type: text(node.type) ?? "",
    scheme: text(node.scheme)?.toLowerCase(),
    bearerFormat: text(node.bearerFormat),
    in: text(node.in),
    name: text(node.name),
    flows: ifAny(Object.fromEntries(flows.map(([name, flow]) => [name, flowOf(record(flow))]))),
    openIdConnectUrl: text(node.openIdConnectUrl),
    advice: adviceIn(reader, node),
  };
  return withNotes(node, fields, SCHEME);
}

function flowOf(node: Json): OAuthFlow {
  return withNotes(node, {
    authorizationUrl: text(node.authorizationUrl),
    tokenUrl: text(node.tokenUrl),
    refreshUrl: text(node.refreshUrl),
    scopes: Object.keys(record(node.scopes)),
  });
}

function adviceIn(reader: Reader, node: Json): SecurityScheme["advice"] {
  const advice = node["x-advice"];
  if (advice === undefined) return undefined;
  const isSentence = ([status, sentence]: [string, unknown]): boolean =>
    /^\d{3}$/.test(status) && typeof sentence === "string";
  if (isRecord(advice) && Object.entries(advice).every(isSentence)) return advice as SecurityScheme["advice"];
  return reader.mistaken(node, "x-advice", "must hold a sentence for each status");
}

export function requirementsOf({ renames }: Reader, written: unknown): Requirement[] | undefined {
  if (!Array.isArray(written)) return undefined;
  return written.map((requirement) => {
    const schemes = Object.entries(record(requirement));
    return Object.fromEntries(
      schemes.map(([name, scopes]) => [renames.schemes.get(name) ?? name, list(scopes).map(String)]),
    );
  });
}
