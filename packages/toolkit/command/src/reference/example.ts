import { exampleInput, type Model, type Operation } from "@codesec/model";
import { isRecord } from "../calls/values.ts";
import { shellWord } from "../shell/text.ts";
import { type Flag, flagsOf } from "./flags.ts";

/** The operation's example as a command: its first words, and then each flag with its value. */
export function exampleCommand(model: Model, operation: Operation, program: string): string[] {
  const flags = new Map(flagsOf(model, operation).map((flag) => [JSON.stringify(flag.path), flag]));
  const flagAt = (path: string[]): Flag | undefined => flags.get(JSON.stringify(path));

  function spell(value: unknown, path: string[]): string[] {
    const flag = flagAt(path);
    if (!flag) return [];
    if (flag.readsFile) return [`--${flag.name} path/to/file`];
    const fields = isRecord(value) ? Object.entries(value) : [];
    const isSpelt = ([key, item]: [string, unknown]): boolean => !!flagAt([...path, key]) && `${item}` !== "";
    if (fields.length > 0 && fields.every(isSpelt))
      return fields.flatMap(([key, item]) => spell(item, [...path, key]));
    return (Array.isArray(value) ? value : [value]).map((item) => {
      const text = typeof item === "string" ? item : JSON.stringify(item);
      // On its own, a value that starts with a dash would pass for a flag.
      return `--${flag.name}${text.startsWith("-") ? "=" : " "}${shellWord(text)}`;
    });
  }
  const values = Object.entries(exampleInput(model, operation)).flatMap(([key, value]) =>
    spell(value, [key]),
  );
  return [`${program} ${operation.group} ${operation.command}`, ...values];
}
