// Everything that a document says reaches the overlay through this file, so that it stays text.

/** Characters that YAML doesn't allow as they are, that end a line, or that a terminal would act on. */
const UNPRINTABLE = /[\p{Cc}\p{Cf}\p{Cs}\u2028\u2029\ufffe\uffff]/gu;

export function comment(text: string): string {
  return `# ${text.replace(UNPRINTABLE, " ")}`;
}

function scalar(value: unknown): string {
  const isWord =
    typeof value === "string" &&
    /^[A-Za-z][\w.-]*$/.test(value) &&
    !/^(true|false|null|yes|no|on|off|y|n)$/i.test(value);
  if (isWord) return value;
  const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return JSON.stringify(value).replace(UNPRINTABLE, (character) => character.split("").map(escaped).join(""));
}

/** A value as YAML on one line. Keys that hold `undefined` are left out. */
export function flow(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flow).join(", ")}]`;
  if (typeof value !== "object" || value === null) return scalar(value);
  const entries = Object.entries(value).filter(([, item]) => item !== undefined);
  return `{ ${entries.map(([key, item]) => `${scalar(key)}: ${flow(item)}`).join(", ")} }`;
}

/** One change that an overlay could make to an operation, or to the document, and why it is proposed. */
export interface Suggestion {
  /** The keys that lead on from there to the action's target. */
  keys?: string[];
  update: Record<string, unknown>;
  reason: string;
  /** What a person must settle first. The action is then printed as a comment, and does nothing until they have. */
  doubt?: string | undefined;
}

export function actionLines(target: string, changes: Suggestion[]): string[] {
  const updates = changes.flatMap(({ update, reason }) => [
    comment(reason),
    ...Object.entries(update).map(([key, value]) => `${key}: ${flow(value)}`),
  ]);
  return [`- target: ${flow(target)}`, "  update:", ...updates.map((line) => `    ${line}`)];
}
