// The runtime advises programmers. Someone at a shell, or an agent, has other options.
import { translateAdvice } from "@codesec/runtime";

type Rewording = [advice: RegExp, better: string];

/** An API did answer, so its address may well be right, and the document be another API's or an old one. */
const NOT_AS_DESCRIBED =
  /(?<!(?:not JSON|a web page|empty|an error)\. )Check baseUrl and any proxy or login page/;

const IN_A_SHELL: Rewording[] = [
  [NOT_AS_DESCRIBED, "The OpenAPI document may not be this server's. Check the document and baseUrl"],
  [/use extraBody or extraQuery/, "use the `api` command"],
  [/set allowUnfiltered/, "give --allow-unfiltered"],
  [/set allowEmptyIds/i, "give --allow-empty-ids"],
  [/See this error's result, or set allowPartial/, "The output says which. --allow-partial accepts that"],
  [/See this error's result/, "See the output"],
  [/Use \S+\.items\(\) to read every page/, "Leave it out: every page is read"],
  [/Give it to the call or createClient/, "Give its flag"],
  [/Give a token\./, "Give --token-file, with a JSON object for several secrets."],
  [/set token: false/, "give --no-token"],
  [/Set token instead/, "Give --token-file instead"],
];

const FOR_AN_AGENT: Rewording[] = [
  [
    new RegExp(`${NOT_AS_DESCRIBED.source}[^.]*`),
    "Tell the user that the OpenAPI document may not be this server's",
  ],
  [/For a field that the spec lacks, use extraBody or extraQuery/, "describe_operation gives the schema"],
  [/[^.]*allowEmptyIds[^.]*/, " This server sends no empty list of ids"],
  [/, or set allowUnfiltered/, ": this server makes no unfiltered edit"],
  [/See this error's result(, or set allowPartial)?/, "result says what changed and what did not"],
  [/Use \S+\.items\(\) to read every page/, "Leave it out, and follow next"],
  [/Give it to the call or createClient/, "Give it in input"],
  [/Give a token\./, "Ask the user to give this server a token."],
];

function reworded(message: string, rewordings: Rewording[], names: Record<string, string>): string {
  const said = rewordings.reduce((text, [advice, better]) => text.replace(advice, better), message);
  return said
    .split("\n")
    .map((line) => translateAdvice(line, names))
    .join("\n");
}

/** `names` are the command's own words for the runtime's options. Advice on any other is left out. */
export function inShellWords(message: string, names: Record<string, string>): string {
  return reworded(message, IN_A_SHELL, { timeoutMs: "--timeout", allowPartial: "--allow-partial", ...names });
}

export function inAgentWords(message: string): string {
  return reworded(message, FOR_AN_AGENT, {});
}
