import type { Operation } from "@codesec/model";
import type { ServerEvent } from "@codesec/runtime";
import type { Context } from "../context.ts";
import { chosenFormat } from "../flags.ts";
import type { OperationFlags } from "./command.ts";
import { advise, type ResultView, writerFor } from "./result.ts";

/** Prints a line for each event as it arrives: a server-sent one as `{ data, event, id }`, and a JSON line as it is. */
export async function writeEvents(
  context: Context,
  events: AsyncIterable<ServerEvent>,
  { operation, flags, view }: { operation: Operation; flags: OperationFlags; view: ResultView },
): Promise<void> {
  const isNamed = operation.successes.some(({ mediaType }) => mediaType?.includes("event-stream"));
  const writer = writerFor(context, { ...view, format: chosenFormat(flags) ?? "jsonl" });
  let written = 0;
  for await (const event of events) {
    await writer.add([isNamed ? event : event.data]);
    if (context.stdout.closed) return;
    if (++written === view.most) break;
  }
  await writer.end();
  advise(context, written === view.most && `Stopped at --max-items ${written}. There may be more.`);
}
