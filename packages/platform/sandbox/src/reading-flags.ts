import { READINGS, type Readings } from "./readings.ts";

/** Reads the command's `--reading name=way` flags. */
export function parseReadings(flags: readonly string[]): Partial<Readings> {
  return Object.fromEntries(flags.map(parseReading));
}

function parseReading(flag: string): [name: string, way: string | number] {
  const [, name = flag, way = ""] = /^(.*?)=(.*)$/.exec(flag) ?? [];
  const got = `got ${JSON.stringify(flag)}`;
  if (name === "filterLimit") {
    if (/^[1-9]\d*$/.test(way)) return [name, Number(way)];
    throw new Error(`--reading filterLimit must be a whole number from 1, ${got}.`);
  }
  if (!Object.hasOwn(READINGS, name)) {
    throw new Error(`--reading must name one of ${Object.keys(READINGS).join(", ")} or filterLimit, ${got}.`);
  }
  const ways = Object.keys(READINGS[name as keyof typeof READINGS]);
  if (ways.includes(way)) return [name, way];
  throw new Error(`--reading ${name} must be one of ${ways.join(", ")}, ${got}.`);
}
