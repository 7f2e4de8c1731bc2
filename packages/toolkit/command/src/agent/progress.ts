import type { ServerContext } from "@modelcontextprotocol/server";
import type { Step } from "./tool.ts";

const EVERY_MS = 2000;

/** Tells a host that asked for it of each new step of `work`, and at intervals that it goes on, which holds off a timeout. */
export async function reporting<T>(
  { mcpReq }: ServerContext,
  work: (progress: (step: Step) => void) => Promise<T>,
): Promise<T> {
  const progressToken = mcpReq._meta?.progressToken;
  if (progressToken === undefined) return work(() => {});

  let latest: Step | undefined;
  // The protocol's number must rise with every report, and a job's own count starts again at each step.
  let reports = 0;
  let ended = false;
  function report(): void {
    if (ended) return;
    const total = latest?.total === undefined ? "" : ` of ${latest.total}`;
    const message = latest ? `${latest.doing}: ${latest.done}${total}` : "Waiting for the API";
    const params = { progressToken, progress: ++reports, message };
    mcpReq.notify({ method: "notifications/progress", params }).catch(() => {});
  }
  const timer = setInterval(report, EVERY_MS);
  try {
    return await work((update) => {
      const isNewStep = update.doing !== latest?.doing;
      latest = update;
      if (isNewStep) report();
    });
  } finally {
    ended = true;
    clearInterval(timer);
  }
}
