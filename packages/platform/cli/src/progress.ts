import { type Context, printable } from "@codesec/command";
import type { Progress, ProgressUpdate } from "@codesec/jobs";

/** Shows a bar on standard error while `work` runs, on a terminal only, and then clears it. */
export async function withProgress<T>(
  { stderr }: Context,
  work: (progress: Progress) => Promise<T>,
): Promise<T> {
  if (!stderr.isTerminal) return work(() => {});

  const { Format, SingleBar } = (await import("cli-progress")).default;
  const bar = new SingleBar({
    stream: stderr.stream,
    clearOnComplete: true,
    // Cuts a long line, where the default would switch off the terminal's wrapping, which a kill leaves off.
    linewrap: true,
    barsize: 20,
    barCompleteChar: "█",
    barIncompleteChar: "░",
    format(options, { progress }, { doing, done, total }: ProgressUpdate) {
      const text = `${printable(doing)}: ${done.toLocaleString("en-US")}`;
      if (total === undefined) return text;
      return `${Format.BarFormat(progress, options)} ${text} of ${total.toLocaleString("en-US")}`;
    },
  });

  let step: string | undefined;
  let ended = false;
  const show: Progress = ({ doing, done, total }) => {
    // After a failure, calls that were in flight still report.
    if (ended) return;
    if (doing !== step) {
      step = doing;
      bar.stop();
      bar.start(total ?? 0, done, { doing, done, total });
    }
    bar.setTotal(total ?? 0);
    bar.update(done, { done, total });
  };
  try {
    return await work(show);
  } finally {
    ended = true;
    bar.stop();
  }
}
