// The flag library takes flags only after a command's name. `--api` and `--sandbox` may also stand before it.

function endOfFlags(args: string[]): number {
  return args.includes("--") ? args.indexOf("--") : args.length;
}

/** Moves a leading `--sandbox` behind the command's name. */
export function withFlagsLast(words: string[]): string[] {
  const [first, ...rest] = words;
  return first === "--sandbox" && rest.length > 0 ? rest.toSpliced(endOfFlags(rest), 0, first) : words;
}

/** Takes out `--api DIR`, which decides what the other words mean. */
export function takeApiFlag(args: string[]): { folder?: string; rest: string[] } {
  const at = args.slice(0, endOfFlags(args)).findIndex((arg) => /^--api(=|$)/.test(arg));
  if (at < 0) return { rest: args };
  const isJoined = args[at] !== "--api";
  const folder = isJoined ? args[at]?.slice("--api=".length) : args[at + 1];
  if (!folder) throw new Error("--api needs a folder that codesec-generate wrote.");
  const rest = args.toSpliced(at, isJoined ? 1 : 2);
  if (takeApiFlag(rest).folder) throw new Error("Give --api only once.");
  return { folder, rest };
}
