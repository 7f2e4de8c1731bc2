export type Effect = "read" | "write";

/** Past this, a wait is the caller's decision. */
export const MAX_WAIT_MS = 60_000;
const TRANSIENT = [408, 429, 500, 502, 503, 504];

/** How far an attempt got. */
export interface Outcome {
  /** False when the request provably never left. */
  sent?: boolean;
  status?: number;
  /** It timed out, or its connection failed in a way that may pass. */
  broken?: boolean;
}

export function mayRetry(effect: Effect, { sent, status, broken }: Outcome): boolean {
  // A 429 was turned away before any work was done, so even a write can go again.
  if (effect === "write") return status === 429 || (!!broken && !sent);
  return broken || TRANSIENT.includes(status as number);
}

export function mayHaveApplied(effect: Effect, { sent, status = 0 }: Outcome): boolean {
  // A 4xx is a refusal, except that a gateway may send 408 while the work goes on behind it.
  return effect === "write" && !!sent && (status < 400 || status > 499 || status === 408);
}

export function backoffMs(attempt: number): number {
  return Math.min(250 * 2 ** attempt, MAX_WAIT_MS) * (1 - Math.random() / 2);
}

/** `undefined` when the header is missing, garbage or in the past. */
export function retryAfterMs(header: string | null | undefined): number | undefined {
  // Date.parse finds a year in almost anything, so a date must have a time of day. HTTP's oldest form omits GMT.
  const date = /:\d\d:/.test(header ?? "") && (header as string).replace(/ \d{4}$/, "$& GMT");
  const ms = /^\d+(\.\d+)?$/.test(header ?? "")
    ? Number(header) * 1000
    : date
      ? Date.parse(date) - Date.now()
      : -1;
  return ms >= 0 ? ms : undefined;
}
