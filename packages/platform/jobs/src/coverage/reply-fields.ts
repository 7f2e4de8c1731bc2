// The client checks a reply's envelope and nothing deeper, so any field of a row may be missing or null.

export function idOf(row: { id?: unknown } | null, operation: string): string {
  const id = row?.id;
  if (typeof id === "number" || (typeof id === "string" && id !== "")) return String(id);
  throw new Error(`${operation}: a row has no id, so there is no telling which repository it is.`);
}

export function textOf(value: unknown): string | undefined {
  return typeof value === "string" && value !== "" ? value : undefined;
}

export function countOf(value: unknown): number | undefined {
  const isCount = (typeof value === "number" || typeof value === "string") && /^\d+$/.test(String(value));
  return isCount ? Number(value) : undefined;
}

export function nameOrId(name: string | undefined, id: string): string {
  return name ?? `(project ${id})`;
}

export function byName(a: { name: string; id: string }, b: { name: string; id: string }): number {
  return a.name.localeCompare(b.name, "en") || a.id.localeCompare(b.id, "en", { numeric: true });
}
