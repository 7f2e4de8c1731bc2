// Text that looks like what a field of that format or name holds. Hosts and addresses are those kept for examples.
import { own } from "../json.ts";
import { spacedWords } from "../words.ts";
import { pick, type Random } from "./random.ts";

type Maker = (random: Random) => string;

const NOUNS = "harbor meadow canyon lantern summit orchard falcon compass willow beacon".split(" ");
const ADJECTIVES = "amber quiet rapid northern silver bright gentle bold hidden early".split(" ");
const FIRST_NAMES = "Ada Bram Chidi Dana Emil Farah Goran Hana".split(" ");
const LAST_NAMES = "Okafor Lindqvist Moreau Tanaka Silva Novak".split(" ");
const DAY_SECONDS = 86_400;

const oneOf =
  (choices: string[]): Maker =>
  (random) =>
    pick(random, choices);
const hex = (random: Random, length: number): string =>
  Array.from({ length }, () => random(16).toString(16)).join("");
const slug: Maker = (random) => `${pick(random, ADJECTIVES)}-${pick(random, NOUNS)}-${1 + random(999)}`;
const phrase: Maker = (random) => `The ${pick(random, ADJECTIVES)} ${pick(random, NOUNS)}`;

/** Seconds since 1970 of a moment in the year up to 2026. */
export const epochSeconds = (random: Random): number => Date.UTC(2026, 0) / 1000 - random(365 * DAY_SECONDS);

const dateTime: Maker = (random) => new Date(epochSeconds(random) * 1000).toISOString().replace(".000", "");
const email: Maker = (random) => `${pick(random, FIRST_NAMES).toLowerCase()}@example.com`;
const url: Maker = (random) => `https://example.com/${pick(random, NOUNS)}`;
const hostname: Maker = (random) => `${pick(random, NOUNS)}.example.com`;
const ipv4: Maker = (random) => `192.0.2.${1 + random(254)}`;
const digits: Maker = (random) => String(1 + random(99_999));
const uuid: Maker = (random) =>
  `${hex(random, 8)}-${hex(random, 4)}-4${hex(random, 3)}-8${hex(random, 3)}-${hex(random, 12)}`;

const BY_FORMAT: Record<string, Maker> = {
  "date-time": dateTime,
  date: (random) => dateTime(random).slice(0, 10),
  time: (random) => dateTime(random).slice(11),
  duration: (random) => `PT${1 + random(59)}M`,
  uuid,
  email,
  uri: url,
  url,
  iri: url,
  "uri-reference": url,
  "uri-template": url,
  hostname,
  ipv4,
  ipv6: (random) => `2001:db8::${hex(random, 4)}`,
  "json-pointer": (random) => `/${pick(random, NOUNS)}`,
  byte: (random) => btoa(pick(random, NOUNS)),
  int64: digits,
  uint64: digits,
};

/** By the end of a name, in lower case with spaces. The first match counts. */
const BY_NAME: [ending: string, Maker][] = [
  ["at|date|time|timestamp|created|updated|modified", dateTime],
  ["e ?mail( address)?", email],
  ["url|uri|href|link|website|homepage", url],
  ["uuid|guid", uuid],
  ["sha|hash|digest|checksum|token|secret", (random) => hex(random, 40)],
  ["id|key", (random) => hex(random, 12)],
  ["host ?(name)?|domain", hostname],
  ["ip( address)?", ipv4],
  ["(first|given) name", oneOf(FIRST_NAMES)],
  ["(last|family) name", oneOf(LAST_NAMES)],
  ["description|body|message|comment|note|text|content|summary|title", phrase],
  ["version", (random) => `${1 + random(4)}.${random(20)}.${random(10)}`],
  ["currency", oneOf(["USD", "EUR", "JPY"])],
  ["country( code)?", oneOf(["US", "DE", "JP"])],
  ["language|locale", oneOf(["en", "de", "ja"])],
  ["phone( number)?", (random) => `+120255501${random(10)}${random(10)}`],
  ["colou?r", (random) => `#${hex(random, 6)}`],
];
const ENDINGS = BY_NAME.map(([ending, maker]) => [new RegExp(`(^| )(${ending})s?$`), maker] as const);

export function textByFormat(format: string | undefined, random: Random): string | undefined {
  return own(BY_FORMAT, format ?? "")?.(random);
}

export function textByName(name: string, random: Random): string {
  const words = spacedWords(name);
  const [, maker = slug] = ENDINGS.find(([ending]) => ending.test(words)) ?? [];
  return maker(random);
}
