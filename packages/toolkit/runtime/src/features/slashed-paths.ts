import { pathSegment } from "../http/path.ts";
import type { Feature, Wrapper } from "../operations/steps.ts";

/** Path values whose slashes stay. Each part between them must be a segment that can't climb. */
export const slashedPaths: Feature = ((inner) => ({
  build(invocation, values) {
    const { route } = invocation;
    let { path } = route;
    for (const name of route.slashed ?? []) {
      const value = values.path[name];
      const segments = typeof value === "string" ? value.split("/") : [value];
      const label = segments.length > 1 ? `Each segment of ${name}` : name;
      // Encoded, it has no `$` for `replaceAll` to read.
      path = path.replaceAll(`{${name}}`, segments.map((segment) => pathSegment(label, segment)).join("/"));
    }
    return inner.build({ ...invocation, route: { ...route, path } }, values);
  },
})) satisfies Wrapper;
