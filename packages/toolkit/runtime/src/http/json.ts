export const decoder: InstanceType<typeof TextDecoder> = /* @__PURE__ */ new TextDecoder();

/** `JSON.parse`, except that an integer which a number can't hold exactly becomes its decimal string. */
export function parseJson(text: string): unknown {
  // Parsed as it stands first, because quoting could turn invalid JSON into valid.
  const value: unknown = JSON.parse(text);
  // With the first digits spelt out, V8 skips through the text five times as fast as it does for `\d{16}`.
  if (!/\d\d\d\d\d\d\d\d\d{8}(?<!["\d.]\d{16})/.test(text)) return value;
  let inString = false;
  // Short tokens and a flag, where a pattern for whole strings would overflow the stack on a long one.
  const quoted = text.replace(/\\.|"|-?\d[\d.e+-]*/gi, (token) => {
    if (token === '"') inString = !inString;
    return !inString && /^-?\d+$/.test(token) && !Number.isSafeInteger(+token) ? `"${token}"` : token;
  });
  return quoted === text ? value : JSON.parse(quoted);
}

/** A body as JSON. Where it isn't JSON, `body` is its text, and where it is empty, `undefined`. */
export function readBody(bytes: Uint8Array | undefined): { body: unknown; isText?: boolean } {
  const text = decoder.decode(bytes);
  try {
    return { body: text.trim() ? parseJson(text) : undefined };
  } catch {
    // The parser's error is dropped: it quotes a few characters of the body, which may be part of the token.
    return { body: text, isText: true };
  }
}
