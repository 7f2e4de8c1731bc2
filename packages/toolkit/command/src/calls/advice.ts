export type Rewording = [advice: RegExp, better: string];

const IN_A_SHELL: Rewording[] = [
  [/use extraBody or extraQuery/, "use the `api` command"],
  [/set allowUnfiltered/, "give --allow-unfiltered"],
  [/See this error's result, or set allowPartial/, "The output says which. --allow-partial accepts that"],
  [/Use \S+\.items\(\) to read every page/, "Leave it out: every page is read"],
  [/Give it to the call or createClient/, "Give its flag"],
  [/Give the client a token or credentials/, "Give --token-file, with a JSON object for several secrets"],
];

/** An error's message. The runtime advises programmers, who have other options, and who can look at its cause. */
export function reworded(error: unknown, rewordings = IN_A_SHELL): string {
  if (!(error instanceof Error)) return String(error);
  const said = error.message.replace(/see this error's cause\./, () => reworded(error.cause, rewordings));
  return rewordings.reduce((text, [advice, better]) => text.replace(advice, better), said);
}

/** A document need not say that a list is paged, but the server may. */
export function partialListNote({ headers }: Response): string | undefined {
  return /;\s*rel\s*=\s*("[^"]*\b|)next\b/i.test(headers.get("link") ?? "")
    ? "This is one page, not the whole list: the server links to a next one. Ask for it with the paging inputs."
    : undefined;
}
