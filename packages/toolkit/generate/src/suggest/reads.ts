import { type Operation, wordsOf } from "@codesec/model";
import type { Suggestion } from "./overlay-text.ts";

const READS = /^(list|get|search|find|describe|count|lookup)$/;
const WRITES =
  /^(create|add|insert|upsert|update|set|put|patch|edit|modify|replace|delete|remove|clear|reset|save|send|submit|upload|import|export|start|stop|run|execute|trigger|cancel|generate|register|subscribe|refresh|rotate|revoke|sync|mark|lock|claim|consume|acknowledge|ack|increment|decrement|notify|archive|approve|assign|close|merge|move|apply|publish|purge|fix|dismiss|resolve|reserve|store|pop|take|renew|enable|disable)$/;
/** These say what is read, as in `listMergeRequests`, unless they follow an "and". */
const ALSO_NOUNS = /^(archive|merge|fix|store|reserve)$/;
/** `getOrCreate` does two things, and `getToken` makes what it gets. */
const HIDES_A_WRITE =
  /^(or|then|next|new|token|credentials?|session|password|otp|lease|job|signed|presigned)$/;

const lowerWords = (text: string): string[] => wordsOf(text).map((word) => word.toLowerCase());

/** The words that say what an operation does, the verb first. */
function actionOf({ operationId, path }: Operation): string[] {
  if (!operationId) return lowerWords(path.split(/[/:]/).at(-1)?.replace(/\{.*/, "") ?? "");
  // In `Service_Method`, `repos/list` and `books.search`, the verb starts the last part.
  const parts = operationId.split(/[./:]|_(?=[A-Z][a-z])/);
  return lowerWords(parts.at(-1) ?? "");
}

/** For a POST that only reads. In doubt it stays a write, because a read is sent again after a failure. */
export function suggestRead(operation: Operation): Suggestion | undefined {
  const { method, effectStated, summary = "", path, successes } = operation;
  const [verb = "", ...rest] = actionOf(operation);
  if (method !== "POST" || effectStated || !READS.test(verb)) return undefined;
  // `list` is a noun too, as in `list_add_member`. A read has a response, and creates nothing.
  const others = [
    ...rest.filter((word, index) => !ALSO_NOUNS.test(word) || rest[index - 1] === "and"),
    lowerWords(summary)[0]?.replace(/s$/, "") ?? "",
    ...lowerWords(path.split("/").at(-1) ?? "").slice(0, 1),
  ];
  const isWrite = others.some((word) => WRITES.test(word)) || rest.some((word) => HIDES_A_WRITE.test(word));
  // `listUsersAndGroups` reads two things. In `getAndBump`, a second verb follows the first.
  const hasOtherVerb = rest[0] === "and" && !READS.test(rest[1] ?? "");
  if (isWrite || hasOtherVerb || successes.some(({ status }) => status === "201" || status === "202"))
    return undefined;
  if (successes.every(({ format }) => format === "none")) return undefined;
  return {
    update: { "x-effect": "read" },
    reason: `Its verb is "${verb}". Keep this only if it changes nothing, since a read is retried.`,
  };
}
