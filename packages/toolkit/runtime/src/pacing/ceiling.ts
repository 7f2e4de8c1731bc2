// The decision of how many requests a host takes at once. A refusal doesn't say what kind of limit it is for, so
// one that comes while other requests are open is put down to their number, until a refusal proves otherwise.

/** What is known of a limit on requests at once. */
export interface Ceiling {
  /** How many were open at the latest refusal. 0 where no such limit is known. */
  open: number;
  /** Requests accepted since then. */
  accepted: number;
  /** How many accepted requests earn a try with one more at once. */
  probeAfter: number;
}

export const noCeiling = (): Ceiling => ({ open: 0, accepted: 0, probeAfter: 4 });

/** The number stays at the known limit for a while, and then climbs ever faster until a refusal or no limit. */
export function allowedAtOnce({ open, accepted, probeAfter }: Ceiling): number {
  return open ? open + Math.floor((accepted / (open + probeAfter)) ** 2) : Infinity;
}

/** After a refusal that came while `open` other requests were in flight. */
export function lowered({ accepted, probeAfter }: Ceiling, open: number): Ceiling {
  // Each probe that fails makes the next rarer, so that they soon cost only a few requests in a hundred.
  return { open, accepted: 0, probeAfter: accepted ? Math.min(probeAfter * 2, 64) : probeAfter };
}
