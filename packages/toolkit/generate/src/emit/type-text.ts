// Types as source text, which know enough of their own form to be combined without a parser.

export interface TypeText {
  text: string;
  /** A union's members. */
  members?: TypeText[];
  form?: "intersection" | "block";
}

export const UNKNOWN: TypeText = { text: "unknown" };
export const NEVER: TypeText = { text: "never" };

export function union(types: TypeText[]): TypeText {
  const members = distinct(types.flatMap((type) => type.members ?? [type])).filter((type) => type !== NEVER);
  if (members.includes(UNKNOWN)) return UNKNOWN;
  if (members.length < 2) return members[0] ?? NEVER;
  const text = members
    .map((type) => (type.form === "intersection" ? `(${type.text})` : type.text))
    .join(" | ");
  return { text, members };
}

/** A union of types that are each a name or a literal. */
export function unionOf(...texts: string[]): TypeText {
  return union(texts.map((text) => ({ text })));
}

export function intersection(types: TypeText[]): TypeText {
  const parts = distinct(types).filter((type) => type !== UNKNOWN);
  if (parts.includes(NEVER)) return NEVER;
  if (parts.length < 2) return parts[0] ?? UNKNOWN;
  return {
    text: parts.map((type) => (type.members ? `(${type.text})` : type.text)).join(" & "),
    form: "intersection",
  };
}

/** `members` are whole lines, which bring their own margin. */
export function block(members: string[], margin: string): TypeText {
  return { text: `{\n${members.join("\n")}\n${margin}}`, form: "block" };
}

/** A type as it can stand before `[]` or a tuple's `?`. */
export function operand({ text, members, form }: TypeText): string {
  return members || form === "intersection" || text.startsWith("readonly ") ? `(${text})` : text;
}

export function listOf(item: TypeText): TypeText {
  return { text: `${operand(item)}[]` };
}

export function readonlyListOf(item: TypeText): TypeText {
  return { text: `ReadonlyArray<${item.text}>` };
}

/** Unlike an interface, an alias can be passed where a `Record<string, unknown>` is wanted. */
export function alias(name: string, type: TypeText): string {
  return `export type ${name} = ${type.text};`;
}

/** An interface where it can be one, which a program may extend. */
export function declaration(name: string, type: TypeText): string {
  return type.form === "block" ? `export interface ${name} ${type.text}` : alias(name, type);
}

function distinct(types: TypeText[]): TypeText[] {
  return types.length < 2 ? types : [...new Map(types.map((type) => [type.text, type])).values()];
}
