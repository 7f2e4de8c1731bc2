import type { Ecosystem } from "../ecosystems.ts";

/** What else a name may stand for, where lists are known to write it differently from lockfiles. */
export function otherNames(name: string, ecosystem: Ecosystem | undefined): string[] | undefined {
  const mayBe = (other: Ecosystem): boolean => ecosystem === undefined || ecosystem === other;
  // A sentence's full stop, or Markdown's emphasis.
  const names = [name.replace(/^_+|(?<![._-])[._-]+$/g, "")];
  if (mayBe("npm") && /^[\w-]+\/[\w.-]+$/.test(name)) names.push(`@${name}`);
  if (mayBe("maven") && /^[\w-]+\.[\w.-]+\/[\w.-]+$/.test(name)) names.push(name.replace("/", ":"));
  const others = names.filter((other) => other !== "" && other !== name);
  return others.length > 0 ? others : undefined;
}
