/** Random choices, drawn from one of fast-check's seeded streams. */
export function diceOf(stream) {
  const roll = (sides) => stream.next().value % sides;
  return {
    roll,
    pick: (...ways) => ways[roll(ways.length || 1)],
    /** Runs one of the functions. */
    either: (...ways) => ways[roll(ways.length)](),
    some: (items) => items.filter(() => roll(2)),
    times: (least, most, make) => Array.from({ length: least + roll(most - least + 1) }, make),
    shuffled: (items) =>
      items
        .map((item) => [roll(1000), item])
        .sort(([a], [b]) => a - b)
        .map(([, item]) => item),
  };
}
