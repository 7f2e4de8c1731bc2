import type { BacklogBucket, GetMalwareProtectionSummaryResult, PeriodSummary } from "@codesec/sdk";

const BAR_WIDTH = 36;
const PRODUCTS = [
  ["code", "█"],
  ["sca", "▒"],
  ["secrets", "░"],
] as const;
const MALWARE_FIGURES: [keyof PeriodSummary, string][] = [
  ["totalScans", "Scans"],
  ["totalBlockingScans", "Blocking scans"],
  ["totalScanningUsers", "Scanning users"],
];

/** One stacked bar for each bucket, oldest first. */
export function backlogChart(buckets: BacklogBucket[]): string[] {
  // With no figure at all, a total of 0 would be a guess.
  if (!buckets.some((bucket) => PRODUCTS.some(([product]) => figure(bucket[product]) !== "-")))
    return ["The report has no figures for this period."];
  const sorted = buckets.toSorted(
    (a, b) => Date.parse(a.timePeriod.since ?? "") - Date.parse(b.timePeriod.since ?? ""),
  );
  const totals = sorted.map((bucket) =>
    PRODUCTS.reduce((sum, [product]) => sum + Number(bucket[product] ?? 0), 0),
  );
  const largest = Math.max(...totals);
  return [
    `${"From".padEnd(10)}${PRODUCTS.map(([product, mark]) => `${mark} ${product}`.padStart(10)).join("")}`,
    ...sorted.map((bucket) => {
      const figures = PRODUCTS.map(([product]) => figure(bucket[product]).padStart(10));
      const bars = PRODUCTS.map(([product, mark]) => bar(mark, bucket[product], largest));
      return `${(bucket.timePeriod.since ?? "-").slice(0, 10).padEnd(10)}${figures.join("")} ${bars.join("")}`;
    }),
    `Total: ${figure(totals[0])} at first, ${figure(totals.at(-1))} at last.`,
  ];
}

export function malwareChart({ thisPeriod, previousPeriod }: GetMalwareProtectionSummaryResult): string[] {
  return MALWARE_FIGURES.flatMap(([field, title]) => {
    const largest = Math.max(thisPeriod[field] ?? 0, previousPeriod[field] ?? 0);
    const row = (label: string, mark: string, amount: number | undefined): string =>
      `${label.padEnd(30)}${figure(amount).padStart(10)} ${bar(mark, amount, largest)}`.trimEnd();
    return [
      row(`${title.padEnd(16)}this period`, "█", thisPeriod[field]),
      row(`${"".padEnd(16)}the one before`, "░", previousPeriod[field]),
    ];
  });
}

// A figure that the reply leaves out is not known to be zero.
function figure(amount: number | undefined): string {
  return amount?.toLocaleString("en-US") ?? "-";
}

// One leaked secret still shows beside a thousand other findings.
function bar(mark: string, amount: number | undefined, largest: number): string {
  return amount && amount > 0 ? mark.repeat(Math.max(1, Math.round((amount / largest) * BAR_WIDTH))) : "";
}
