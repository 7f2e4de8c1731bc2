/** Each ecosystem, with the words that the API, lists, package URLs and advisories use for it. */
const WORDS = {
  npm: ["npm", "npmjs", "yarn", "pnpm", "node", "nodejs", "js", "javascript"],
  pypi: ["pypi", "pip", "python", "poetry"],
  maven: ["maven", "mvn", "gradle", "java"],
  go: ["go", "golang", "gomod"],
  cargo: ["cargo", "crates.io", "crates", "crate", "rust"],
  composer: ["composer", "packagist", "php"],
  gem: ["gem", "gems", "rubygems", "ruby"],
  nuget: ["nuget", "dotnet"],
  swift: ["swift", "swifturl", "swiftpm"],
  cocoapods: ["cocoapods"],
  pub: ["pub", "dart"],
  hex: ["hex", "mix", "erlang", "elixir"],
  opam: ["opam"],
} as const;

export type Ecosystem = keyof typeof WORDS;

const BY_WORD = new Map<string, Ecosystem>(
  Object.entries(WORDS).flatMap(([ecosystem, words]) => words.map((word) => [word, ecosystem as Ecosystem])),
);

const OTHER_KINDS =
  /\b(images?|docker|container|oci|helm|actions?|workflow|domain|host(name)?|ur[li]|ip(v[46])?|e-?mail|(file)?hash|sha-?\d+|md5|file(name|path)?|path|wallet|extension|vscode|openvsx|deb|debian|ubuntu|alpine|rpm|apk|conda|repo(sitory)?)\b/i;

export function ecosystemNamed(word: string): Ecosystem | undefined {
  return BY_WORD.get(word.toLowerCase());
}

/** Whether a word such as "image" or "sha256" says that a row is something other than a package. */
export function namesOtherKind(text: string): boolean {
  return OTHER_KINDS.test(text.replaceAll("_", " "));
}

/** The ecosystems in a cell such as "npm package". It throws on one such as "docker image". */
export function ecosystemsOfKind(kind: string): Ecosystem[] {
  if (namesOtherKind(kind)) throw new Error(`its type is "${kind}", and only packages can be checked`);
  return kind
    .split(/[^\w.]+|_/)
    .map(ecosystemNamed)
    .filter((ecosystem) => ecosystem !== undefined);
}

/** The ecosystem that alone has names of this shape. */
export function ecosystemOfName(name: string): Ecosystem | undefined {
  if (name.startsWith("@")) return "npm";
  if (name.includes(":")) return "maven";
  if (/^[\w-]+\.[\w.-]+\//.test(name)) return "go";
  return name.includes("/") ? "composer" : undefined;
}

/** A name that is given in two parts, as the ecosystem's lockfiles spell it. */
export function joinName(namespace: string, name: string, ecosystem: Ecosystem | undefined): string {
  if (ecosystem === "maven") return `${namespace}:${name}`;
  return `${ecosystem === "npm" ? namespace.replace(/^@?/, "@") : namespace}/${name}`;
}
