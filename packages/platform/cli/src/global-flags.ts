// The flag library takes flags only after a command's name. These two may also stand before it.

export interface CommandLine {
  /** What `--api` named. It decides what the other words mean. */
  folder: string | undefined;
  words: string[];
}

export function readGlobalFlags(args: string[]): CommandLine {
  const { folder, words } = takeApi(args);
  if (words[0] !== "--sandbox" || words.length === 1) return { folder, words };
  const rest = words.slice(1);
  return { folder, words: rest.toSpliced(endOfFlags(rest), 0, "--sandbox") };
}

function endOfFlags(args: string[]): number {
  return args.includes("--") ? args.indexOf("--") : args.length;
}

function takeApi(args: string[]): CommandLine {
  const at = args.slice(0, endOfFlags(args)).findIndex((arg) => /^--api(=|$)/.test(arg));
  if (at < 0) return { folder: undefined, words: args };
  const isJoined = args[at] !== "--api";
  const folder = isJoined ? args[at]?.slice("--api=".length) : args[at + 1];
  if (!folder) throw new Error("--api needs a folder that codesec-generate wrote.");
  const words = args.toSpliced(at, isJoined ? 1 : 2);
  if (takeApi(words).folder !== undefined) throw new Error("Give --api only once.");
  return { folder, words };
}
