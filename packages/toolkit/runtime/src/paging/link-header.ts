const LINK = /<([^>]*)>((?:[^,"<]|"(?:[^"\\]|\\.)*")*)/g;
const PARAMETER = /;\s*([^\s=;]+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|([^\s;]*))/g;

/** The target of the `Link` that has this relation (RFC 8288). */
export function linkTo(relation: "next" | "last", headers: Headers | undefined): string | undefined {
  for (const [, target, text = ""] of (headers?.get("link") ?? "").matchAll(LINK)) {
    const parameter = (wanted: string): string => {
      const [, , quoted, bare] =
        [...text.matchAll(PARAMETER)].find(([, name]) => name?.toLowerCase() === wanted) ?? [];
      return quoted ?? bare ?? "";
    };
    // Some servers always link a next page, and say in `results` whether it holds anything.
    if (parameter("rel").toLowerCase().split(/\s/).includes(relation) && parameter("results") !== "false")
      return target;
  }
  return undefined;
}
