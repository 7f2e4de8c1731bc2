import type { BacklogPoint, Change, Trend } from "@codesec/jobs";

export interface Titles {
  backlog: string;
  malware: string;
}

export const MALWARE_FIGURES = [
  ["totalScans", "Scans"],
  ["totalBlockingScans", "Blocking scans"],
  ["totalScanningUsers", "Scanning users"],
] as const;

export function figure(amount: number | null): string {
  return amount?.toLocaleString("en-US") ?? "-";
}

export function dayOf({ at }: BacklogPoint): string {
  return at?.slice(0, 10) ?? "-";
}

export function changeText(change: Change | null): string {
  if (!change) return "-";
  const signed = (amount: number): string => amount.toLocaleString("en-US", { signDisplay: "exceptZero" });
  return signed(change.amount) + (change.percent === null ? "" : ` (${signed(change.percent)}%)`);
}

export function conclusion({ backlog, change, doubt }: Trend): string {
  const [first, last] = [backlog[0], backlog.at(-1)];
  if (!change || !first || !last) return `The change is not known. ${doubt}`;
  return `Total: ${figure(first.total)} on ${dayOf(first)}, ${figure(last.total)} on ${dayOf(last)}. Change: ${changeText(change)}.`;
}
