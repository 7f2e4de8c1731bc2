/** What the runtime's messages name when they advise on a caller's code. */
const OPTIONS =
  /\b(?:baseUrl|timeoutMs|maxRetries|retryDelayMs|maxConcurrency|maxResponseBytes|maxWaitMs|intervalMs|allowInsecureHttp|allowUnfiltered|allowPartial|extraBody|extraQuery|resumeFrom|createClient|token: false)\b|\bnodeTransport\(\)|\b\w*\.(?:items|pages|stream|events|wait)\(\)|(?<!\w)\.(?:items|pages|stream|events|wait)\(\)/g;

const ADVICE = /^(?:Add|Ask|Check|For|Give|Raise|See|Set|To|Try|Use|Wait)\b/;

/**
 * Rewrites an error's message for a program whose users don't call the SDK, such as a command. Each option in
 * `names` gets its name there, and advice on any other option is left out.
 *
 * @example
 * translateAdvice("Try again, or raise timeoutMs.", { timeoutMs: "--timeout" }); // "Try again, or raise --timeout."
 */
export function translateAdvice(message: string, names: Record<string, string>): string {
  // `listOrders.items()` goes by the key `.items()`.
  const nameOf = (option: string): string | undefined => names[option.replace(/^\w+\./, ".")];
  const canBeFollowed = (words: string): boolean => (words.match(OPTIONS) ?? []).every(nameOf);

  const sentences = message.split(/(?<=\.) (?=[A-Z(])/).flatMap((sentence) => {
    if (canBeFollowed(sentence) || !ADVICE.test(sentence)) return sentence;
    const choices = sentence.replace(/\.$/, "").split(", or ").filter(canBeFollowed).join(", or ");
    return choices ? `${choices.replace(/^./, (letter) => letter.toUpperCase())}.` : [];
  });
  return sentences.join(" ").replace(OPTIONS, (option) => nameOf(option) ?? option);
}
