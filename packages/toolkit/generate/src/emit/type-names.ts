import { createHash } from "node:crypto";
import type { Model, Operation } from "@codesec/model";
import { clientExports } from "./client.ts";
import { withSubtypes } from "./discriminators.ts";

/** Globals that the output uses, or that a program can hardly do without once it has imported the name. */
const GLOBALS =
  `AbortSignal Array ArrayBuffer BigInt Blob Boolean Date Error File FormData Function Headers JSON Map
  Math NonNullable Number Object Omit Partial Pick Promise ReadableStream Readonly ReadonlyArray Record RegExp Request
  Required Response Set String Symbol URL Uint8Array`.split(/\s+/);

export type Role = (typeof ROLES)[number];

/** The types that an operation can have. Each has the first two. */
const ROLES = ["Input", "Result", "Item", "Event", "Errors", "Media"] as const;

/** Each type's name, by what it is the type of. `model.json` keeps this, so that a later run moves no name. */
export type Assignments = Record<string, string>;

export interface TypeNames {
  ofOperation(operation: Operation, role: Role): string;
  ofSchema(name: string): string;
  /** The name of what callers write for a schema. */
  ofSchemaInput(name: string): string;
  ofWebhook(name: string): string;
  assignments(): Assignments;
}

/**
 * A name for each type. In a clash the one that had the name keeps it, and otherwise an operation's type does. What the
 * client's module exports goes only to a type that had that name already.
 */
export function typeNamesOf(model: Model, previous: Assignments | undefined): TypeNames {
  const taken = new Set([...GLOBALS, ...model.operations.map(({ name }) => name)]);
  const assigned = new Map<string, string>();
  const schemas = Object.keys(withSubtypes(model).schemas).sort();
  const roles = (operation: Operation): Role[] =>
    operation.pagination ? ["Input", "Result", "Item"] : ["Input", "Result"];

  function claim(owner: string, wishes: string[]): string | undefined {
    const name = assigned.get(owner) ?? wishes.find((wish) => !taken.has(wish));
    if (name === undefined) return undefined;
    taken.add(name);
    assigned.set(owner, name);
    return name;
  }

  /** The last resort comes from the owner alone, so it is the same whatever else the document holds. */
  function nameFor(owner: string, wishes: [string, ...string[]]): string {
    const claimed = claim(owner, wishes);
    if (claimed) return claimed;
    const digest = createHash("sha256").update(owner).digest("hex");
    return claim(owner, [`${wishes[0]}_${digest.slice(0, 4)}`]) ?? nameFor(owner, [`${wishes[0]}_${digest}`]);
  }

  const ofOperation = ({ name }: Operation, role: Role): string =>
    nameFor(`${role} ${name}`, [pascalCase(name) + role, `${pascalCase(name)}Operation${role}`]);
  const ofSchema = (name: string): string =>
    assigned.get(`schema ${name}`) ??
    nameFor(`schema ${name}`, [pascalCase(name), `${pascalCase(name)}Schema`]);
  const ofSchemaInput = (name: string): string =>
    nameFor(`input ${name}`, [`${ofSchema(name)}Input`, `${ofSchema(name)}SchemaInput`]);
  const ofWebhook = (name: string): string => nameFor(`webhook ${name}`, [`${pascalCase(name)}Webhook`]);

  const owners = [
    ...model.webhooks.map(({ path }) => `webhook ${path}`),
    ...model.operations.flatMap((operation) => ROLES.map((role) => `${role} ${operation.name}`)),
    ...schemas.flatMap((name) => [`schema ${name}`, `input ${name}`]),
  ];
  for (const owner of owners) {
    const name = previous?.[owner];
    if (typeof name === "string" && /^[A-Z_]\w*$/.test(name)) claim(owner, [name]);
  }
  for (const name of clientExports(model)) taken.add(name);
  for (const operation of model.operations) for (const role of roles(operation)) ofOperation(operation, role);
  // A schema that is spelt as its type would be goes first, and no fallback takes another schema's own name.
  for (const name of schemas) if (name === pascalCase(name)) claim(`schema ${name}`, [name]);
  for (const name of schemas) claim(`schema ${name}`, [pascalCase(name)]);
  for (const name of schemas) ofSchema(name);

  const assignments = (): Assignments =>
    Object.fromEntries([...assigned].sort(([one], [other]) => (one < other ? -1 : 1)));
  return { ofOperation, ofSchema, ofSchemaInput, ofWebhook, assignments };
}

function pascalCase(name: string): string {
  const words = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/(?:[^A-Za-z0-9]+|^)([A-Za-z0-9]?)/g, (_, first: string) => first.toUpperCase());
  return words.replace(/^(?=\d)/, "_") || "Unnamed";
}
