// What a regeneration changes for the package's users, as a file for Changesets.
import { createHash } from "node:crypto";
import { compareModels } from "@codesec/compare";
import { type Maturity, type Model, type Operation, type Schema, standalone } from "@codesec/model";
import type { TextFile } from "../emit/emitter.ts";
import { page, plain } from "./markdown.ts";
import type { StoredModel } from "./record.ts";

const KINDS = {
  breaking: { heading: "Breaking changes", bump: "major" },
  preview: { heading: "Breaking changes to beta and experimental operations", bump: "minor" },
  unjudged: { heading: "Changes that may affect your code", bump: "minor" },
  additive: { heading: "Additions", bump: "minor" },
  other: { heading: "Other changes", bump: "patch" },
} as const;

interface Change {
  kind: keyof typeof KINDS;
  sentence: string;
}

interface Versions {
  before: StoredModel;
  after: StoredModel;
  entries: Record<Maturity, string>;
}

/** Nothing, if users would see no difference. */
export function changesetOf(name: string, versions: Versions): TextFile | undefined {
  const [before, after] = [versions.before, versions.after].map(
    ({ operations, schemas, webhooks, profile }) => JSON.stringify([operations, schemas, webhooks, profile]),
  );
  const changes = [...exportChanges(versions), ...typeChanges(versions), ...contractChanges(versions)];
  if (!changes.length && before === after) return undefined;
  if (!changes.length)
    changes.push({ kind: "other", sentence: "The documentation and examples are updated." });

  const groups = Object.entries(KINDS).flatMap(([kind, { heading, bump }]) => {
    const lines = new Set(
      changes.filter((change) => change.kind === kind).map(({ sentence }) => `- ${sentence}`),
    );
    return lines.size ? [{ bump, text: `${heading}:\n\n${[...lines].join("\n")}` }] : [];
  });
  const text = page([
    `---\n${JSON.stringify(name)}: ${groups[0]?.bump}\n---`,
    ...groups.map((group) => group.text),
  ]);
  // Named by both versions, so that changesets pile up until a release, and a repeated run adds none.
  const digest = createHash("sha256").update(`${before}${after}${text}`).digest("hex");
  return { file: `.changeset/api-${digest.slice(0, 8)}.md`, text, shared: true };
}

/** The main entry promises not to break, so an operation that states no level counts as stable. */
const breakIn = (maturity: Maturity | null): Change["kind"] =>
  (maturity ?? "stable") === "stable" ? "breaking" : "preview";

function contractChanges({ before, after }: Versions): Change[] {
  return compareModels(before, after).map(({ name, operation, change, severity, maturity }) => ({
    kind: severity === "breaking" ? breakIn(maturity) : severity,
    sentence: `${name ? `\`${name}\`` : plain(operation) || "The API"}: ${plain(change)}.`,
  }));
}

/** An import can break while the API stays the same: a function is renamed, or moves to another entry. */
function exportChanges({ before, after, entries }: Versions): Change[] {
  const routeOf = ({ method, path }: Operation): string => `${method} ${path.replace(/\{[^{}]*\}/g, "{}")}`;
  const byRoute = new Map(after.operations.map((operation) => [routeOf(operation), operation]));
  const changes = before.operations.flatMap((old): Change[] => {
    const now = byRoute.get(routeOf(old));
    const isInEntry = now?.maturity === old.maturity || now?.promotedFrom?.includes(old.maturity);
    if (!now || (now.name === old.name && isInEntry)) return [];
    const sentence = `\`${old.name}\` has left \`${entries[old.maturity]}\`. Import \`${now.name}\` from \`${entries[now.maturity]}\`.`;
    return [{ kind: breakIn(old.maturity), sentence }];
  });
  const [oldBin, bin] = [before.package?.bin, after.package?.bin];
  if (oldBin && oldBin !== bin)
    changes.push({ kind: "breaking", sentence: `The command \`${oldBin}\` is gone.` });
  if (bin && oldBin !== bin) changes.push({ kind: "additive", sentence: `The command \`${bin}\` is new.` });
  return changes;
}

/** A schema's name is not on the wire, but programs import its type. */
function typeChanges({ before, after }: Versions): Change[] {
  const gone = Object.keys(before.schemas).filter((name) => !Object.hasOwn(after.schemas, name));
  const ofStable = gone.length ? schemasOfStable(before) : {};
  return gone.map((name) => ({
    kind: Object.hasOwn(ofStable, name) ? "breaking" : "preview",
    sentence: `The type \`${plain(before.typeNames?.[`schema ${name}`] ?? name)}\` is gone.`,
  }));
}

function schemasOfStable(model: Model): object {
  const used = model.operations
    .filter(({ maturity }) => maturity === "stable")
    .flatMap(({ inputs, body, successes }) => [...inputs, ...successes, ...(body ? [body] : [])])
    .flatMap(({ schema }): Schema[] => (schema ? [schema] : []));
  return standalone(model, { allOf: used }).$defs ?? {};
}
