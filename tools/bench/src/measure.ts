/** One line of the report. */
export interface Row {
  measure: string;
  value: string;
  target?: string;
  met?: boolean;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Runs every contender once a round, starting with a different one each time, and gives each one's samples. */
export async function interleave<Name extends string, Sample>(
  rounds: number,
  names: readonly Name[],
  sample: (name: Name) => Promise<Sample> | Sample,
): Promise<Record<Name, Sample[]>> {
  const samples = Object.fromEntries(names.map((name) => [name, [] as Sample[]])) as Record<Name, Sample[]>;
  for (let round = 0; round < rounds; round++) {
    const first = round % names.length;
    for (const name of [...names.slice(first), ...names.slice(0, first)])
      samples[name].push(await sample(name));
  }
  return samples;
}

/** Times some work, and refuses to count it unless it gave the right answer. */
export async function timed(expected: number, work: () => Promise<number>): Promise<number> {
  const started = performance.now();
  const found = await work();
  if (found !== expected) throw new Error(`Expected ${expected} results, got ${found}.`);
  return performance.now() - started;
}

export function atMost(measure: string, ratio: number, limit: number): Row {
  return {
    measure,
    value: `${ratio.toFixed(2)} ×`,
    target: `at most ${limit.toFixed(2)} ×`,
    met: ratio <= limit,
  };
}

export function seconds(ms: number): string {
  return `${(ms / 1000).toFixed(2)} s`;
}
