/** A PNG of one pixel. It is not valid UTF-8, so it shows where bytes were taken for text. */
export const PNG = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg==",
  "base64",
);

export const numbered = (prefix, length) => Array.from({ length }, (_, index) => `${prefix} ${index + 1}`);

export async function collect(iterable) {
  const all = [];
  for await (const each of iterable) all.push(each);
  return all;
}

export const errorOf = (promise) =>
  promise.then(
    () => Promise.reject(new Error("The call succeeded.")),
    (error) => error,
  );
