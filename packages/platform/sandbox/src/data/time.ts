// The store keeps times as whole seconds since 1970, which V8 holds without boxing.

export const DAY = 86_400;

export function now(): number {
  return Math.floor(Date.now() / 1000);
}

export function toSeconds(timestamp: string): number {
  return Date.parse(timestamp) / 1000;
}

export function toTimestamp(seconds: number): string {
  return new Date(Math.round(seconds * 1000)).toISOString().replace(".000Z", "Z");
}
