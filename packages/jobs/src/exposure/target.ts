import { describeVersions, parseVersions, type Versions } from "./versions.ts";

/** A package to look for. */
export interface Target {
  name: string;
  versions: Versions[];
  /** How it was understood, for the report. */
  label: string;
}

const MAX_LENGTH = 2000;

// Only a scoped npm name has an "@" in front. Go names hold "/", and Maven names one ":".
const NAME = /^(@[\w.~-]+\/[\w.~-]+|\w[\w.~-]*((\/[\w.~-]+)+|:[a-z_][\w.-]*)?)(?=$|[@\s<>=!^])/i;

/**
 * Reads `name`, `name@range`, `name range` or `name==version`. It is strict, because a misread package
 * matches nothing, and that looks like good news.
 */
export function parseTarget(text: string): Target {
  const spec = text.trim();
  try {
    if (spec.length > MAX_LENGTH) throw new Error(`it is over ${MAX_LENGTH} characters long`);
    // "~" is legal in a name, but before "=" or a number it starts a range.
    const name = NAME.exec(spec.replace(/~(?=[=\d])/, " "))?.[0];
    if (!name) throw new Error("write a package as name, name@1.2.3 or name@<1.2.3");
    if (/^v?\d+\.[\dx]/.test(name)) throw new Error("it looks like a version. Join it to its name with @");
    if (/[-/:]v?\d+\.\d+\.\d+/.test(name) && name === spec) {
      throw new Error('it seems to end in a version. Put "@" before the version, or "@*" after a whole name');
    }
    const range = spec.slice(name.length).replace(/^\s*@/, "");
    const versions = name === spec ? [{}] : parseVersions(range).flatMap((each) => spellings(name, each));
    return { name, versions, label: `${name} ${versions.map(describeVersions).join(" || ")}` };
  } catch (cause) {
    throw new Error(`Cannot read ${JSON.stringify(spec.slice(0, 200))}: ${(cause as Error).message}.`, {
      cause,
    });
  }
}

/** A Go module's version starts with "v", which advisories often drop, and a server may compare as text. */
function spellings(name: string, versions: Versions): Versions[] {
  const { exactVersion } = versions;
  if (!exactVersion || !(exactVersion.startsWith("v") || /^[\w-]+\.[\w.-]+\//.test(name))) return [versions];
  return ["v", ""].map((prefix) => ({ exactVersion: exactVersion.replace(/^v?/, prefix) }));
}
