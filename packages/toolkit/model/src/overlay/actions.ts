import { isExtension } from "../contract/notes.ts";
import type { Problem } from "../error.ts";
import { isRecord, type Json, list, record } from "../json.ts";
import type { File } from "../load/files.ts";
import type { OverlayAction } from "../types/model.ts";
import { HOMES } from "./effect.ts";

export interface Action extends OverlayAction {
  place: Required<Pick<Problem, "file" | "pointer">>;

  /** Overlay 1.1 refuses to merge values of different kinds, and 1.0 doesn't say. */
  isStrict: boolean;
}

const ACTION_KEYS = ["target", "description", "update", "copy", "remove"];

/** An overlay's sound actions. What is wrong with the others is added to `problems`. */
export function actionsOf({ name: file, content }: File, problems: Problem[]): Action[] {
  const root = record(content);
  const message = whyNotOverlay(root);
  if (message) {
    problems.push({ file, message });
    return [];
  }
  const isStrict = String(root.overlay).startsWith("1.1");
  return list(root.actions).flatMap((written, index) => {
    const place = { file, pointer: `/actions/${index}` };
    const slip = whyNotAction(written);
    if (slip) problems.push({ ...place, message: slip });
    return slip ? [] : [{ ...(written as Action), place, isStrict }];
  });
}

function whyNotOverlay({ overlay, actions }: Json): string | undefined {
  if (overlay === undefined) return 'is not an OpenAPI overlay: it has no "overlay" field';
  // Unquoted, 1.0 is the number 1.
  if (!/^1(\.[01](\.|$)|$)/.test(String(overlay))) return `is Overlay ${overlay}; only 1.0 and 1.1 are read`;
  // With every action commented out, YAML gives null.
  return Array.isArray(actions) || actions === null ? undefined : 'has no "actions" list';
}

function whyNotAction(action: unknown): string | undefined {
  if (!isRecord(action) || typeof action.target !== "string")
    return "an action needs a target, which is a JSONPath";
  const { target, update, copy, remove } = action;
  const unknown = Object.keys(action).find((key) => !ACTION_KEYS.includes(key) && !isExtension(key));
  if (unknown)
    return `the action on ${target} has the unknown key ${unknown}; it takes ${ACTION_KEYS.join(", ")}`;
  // A slip of indentation, which would lose the extension.
  const stray = Object.keys(action).find((key) => Object.hasOwn(HOMES, key));
  if (stray) return `the action on ${target} has ${stray} beside its update, and not inside`;
  if (remove !== undefined && typeof remove !== "boolean")
    return `the action on ${target} needs true or false in remove`;
  if (copy !== undefined && typeof copy !== "string")
    return `the action on ${target} needs a JSONPath in copy`;
  if (remove) return undefined;
  return (update === undefined) === (copy === undefined)
    ? `the action on ${target} needs one of update, copy and remove`
    : undefined;
}
