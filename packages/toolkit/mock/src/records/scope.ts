import { pathShape, placeholdersIn } from "@codesec/model";

/** A path's parameters in order, each with its place in a `Scope` and the shape of the path up to it. */
export function placesIn(path: string): { name: string; place: string; prefix: string }[] {
  const names = placeholdersIn(path);
  const shape = pathShape(path);
  const counts = new Map<string, number>();
  let noun = "";
  const places = shape.flatMap((segment, index) => {
    const parameters = segment.match(/\{\}/g) ?? [];
    if (parameters.length === 0) noun = segment;
    return parameters.map(() => {
      const count = counts.get(noun) ?? 0;
      counts.set(noun, count + 1);
      return { place: `${noun}/${count}`, prefix: shape.slice(0, index + 1).join("/") };
    });
  });
  return places.map((place, index) => ({ ...place, name: names[index] ?? "" }));
}
