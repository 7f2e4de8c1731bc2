/** Gives a whole number from 0 up to, but not including, `limit`. */
export type Random = (limit: number) => number;

/** A counter, scrambled by MurmurHash3's finaliser. One seed always gives the same numbers. */
export function randomFrom(seed: number | string): Random {
  let state = 0;
  function next(): number {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return (bits ^ (bits >>> 16)) >>> 0;
  }
  for (const character of String(seed)) state = next() ^ character.charCodeAt(0);
  return (limit) => Math.floor((next() / 2 ** 32) * limit);
}

export function pick<Choice>(random: Random, choices: readonly Choice[]): Choice {
  return choices[random(choices.length)] as Choice;
}
