import type { BacklogPoint, Trend } from "@codesec/jobs";
import { changeText, conclusion, dayOf, figure, MALWARE_FIGURES, type Titles } from "./wording.ts";

const CELL_WIDTH = 10;
/** The five cells and the space before a bar, and room for each of its three parts to round up. */
const TEXT_WIDTH = 5 * CELL_WIDTH + 1 + 3;
const WIDEST_BAR = 36;
const PRODUCTS = [
  ["code", "█"],
  ["sca", "▒"],
  ["secrets", "░"],
] as const;

/** Both reports, with bars that fit `columns`. */
export function chartLines(trend: Trend, titles: Titles, columns: number): string[] {
  const width = Math.min(WIDEST_BAR, columns - TEXT_WIDTH);
  return [
    titles.backlog,
    ...backlogChart(trend.backlog, width),
    conclusion(trend),
    ...trend.notes,
    "",
    titles.malware,
    ...malwareChart(trend.malware, width),
  ];
}

/** One stacked bar for each point, oldest first. */
function backlogChart(backlog: BacklogPoint[], width: number): string[] {
  if (backlog.length === 0) return [];
  const row = (label: string, cells: string[]): string =>
    label.padEnd(CELL_WIDTH) + cells.map((cell) => cell.padStart(CELL_WIDTH)).join("");
  const scale = width / Math.max(...backlog.map(({ total }) => total ?? 0));
  return [
    row("On", [...PRODUCTS.map(([product, mark]) => `${mark} ${product}`), "total"]),
    ...backlog.map((point) => {
      const figures = [...PRODUCTS.map(([product]) => point[product]), point.total].map(figure);
      // Without a total, a bar would pass for a small backlog.
      const bars =
        point.total === null ? [] : PRODUCTS.map(([product, mark]) => bar(mark, point[product], scale));
      return `${row(dayOf(point), figures)} ${bars.join("")}`.trimEnd();
    }),
  ];
}

function malwareChart(malware: Trend["malware"], width: number): string[] {
  return MALWARE_FIGURES.flatMap(([field, title]) => {
    const { thisPeriod, previousPeriod, change } = malware[field];
    const scale = width / Math.max(thisPeriod ?? 0, previousPeriod ?? 0);
    const row = (label: string, mark: string, amount: number | null): string =>
      `${label.padEnd(34)}${figure(amount).padStart(CELL_WIDTH)} ${bar(mark, amount, scale)}`.trimEnd();
    return [
      row(`${title.padEnd(20)}this period`, "█", thisPeriod),
      row(`  ${(change ? changeText(change) : "").padEnd(17)} the one before`, "░", previousPeriod),
    ];
  });
}

// One leaked secret still shows beside a thousand other findings.
function bar(mark: string, amount: number | null, scale: number): string {
  return amount && amount > 0 && scale > 0 ? mark.repeat(Math.max(1, Math.round(amount * scale))) : "";
}
