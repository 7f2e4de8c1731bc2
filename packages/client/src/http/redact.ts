/** Takes the token out of a value, in place and at any depth: servers, proxies and libraries echo requests. */
export function redact<T>(value: T, token: string | undefined): T {
  if (!token) return value;
  // Punctuation may come back escaped, as `\/`, `%2F` or `&#x2F;`. A short token may be part of a word.
  const spelling = token.replace(/\W/g, "\\W[\\w#/+=;]{0,5}?").replace(/\?$/, "");
  const pattern = new RegExp(token.length < 8 ? `(?<!\\w)${spelling}(?!\\w)` : spelling, "gi");
  const clean = (text: string): string => text.replace(pattern, "[redacted]");

  const root = { value };
  // A set is a queue that skips cycles, and needs no stack for a deep body.
  const queue = new Set<object>([root]);
  for (const holder of queue) {
    for (const key of Object.getOwnPropertyNames(holder)) {
      const item: unknown = Reflect.get(holder, key);
      let cleaned = item;
      if (typeof item === "string") cleaned = clean(item);
      else if (item instanceof Headers)
        cleaned = new Headers([...item].map(([name, text]): [string, string] => [name, clean(text)]));
      else if (item && typeof item === "object" && !ArrayBuffer.isView(item)) queue.add(item);
      if (clean(key) !== key) Reflect.deleteProperty(holder, key);
      if (cleaned !== item) Reflect.set(holder, clean(key), cleaned);
    }
  }
  return root.value;
}
