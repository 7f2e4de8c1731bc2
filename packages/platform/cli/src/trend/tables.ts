import { changeBetween, type Trend } from "@codesec/jobs";
import { markdownLines, markdownText } from "../markdown.ts";
import { changeText, conclusion, dayOf, figure, MALWARE_FIGURES, type Titles } from "./wording.ts";

export const COLUMNS = ["date", "code", "sca", "secrets", "total", "change", "percent"];

/** The backlog, each row with its change since the first. What is not known is left empty. */
export function backlogRows({ backlog, doubt }: Trend): Record<string, unknown>[] {
  const start = doubt ? null : (backlog[0]?.total ?? null);
  return backlog.map(({ at, ...figures }) => {
    const change = changeBetween(start, figures.total);
    return { date: at?.slice(0, 10), ...figures, change: change?.amount, percent: change?.percent };
  });
}

export function markdownReport(trend: Trend, titles: Titles & { heading: string }): string[] {
  const backlog = trend.backlog.map((point) => [
    dayOf(point),
    ...[point.code, point.sca, point.secrets, point.total].map(figure),
  ]);
  const malware = MALWARE_FIGURES.map(([field, title]) => {
    const { thisPeriod, previousPeriod, change } = trend.malware[field];
    return [title, figure(thisPeriod), figure(previousPeriod), changeText(change)];
  });
  const blocks = [
    [markdownText(titles.heading)],
    [`## ${markdownText(titles.backlog)}`],
    markdownLines([["On", "Code", "SCA", "Secrets", "Total"], ...backlog]),
    [conclusion(trend), ...trend.notes].map(markdownText),
    [`## ${markdownText(titles.malware)}`],
    markdownLines([["Figure", "This period", "The one before", "Change"], ...malware]),
  ];
  return blocks.flatMap((lines) => ["", ...lines]).slice(1);
}
