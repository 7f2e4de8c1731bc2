import { type Readable, Transform } from "node:stream";

/** The protocol's library ends the connection at 10 MiB. */
const LIMIT = 10_000_000;
const KEPT = 300;
const NEWLINE = 10;

const ID = String.raw`"id"\s*:\s*(-?\d+|"[^"\\]*")`;
const PAIR = String.raw`"\w+"\s*:\s*"[^"\\]*"`;
const ID_AT_START = new RegExp(String.raw`^\s*\{\s*(?:${PAIR}\s*,\s*)*${ID}`);
const ID_AT_END = new RegExp(String.raw`${ID}(?:\s*,\s*${PAIR})*\s*\}\s*$`);

/** The error that answers a request. Its id stands before or after its parameters, so its two ends are enough. */
function refusalOf(start: Buffer, end: Buffer): string {
  const [, id = "null"] = ID_AT_START.exec(start.toString()) ?? ID_AT_END.exec(end.toString()) ?? [];
  const error = { code: -32600, message: "The request is over the limit of 10 MB. Nothing was sent." };
  return `{"jsonrpc":"2.0","id":${id},"error":${JSON.stringify(error)}}\n`;
}

/** Passes on each line of `input`, and answers one that is too long with an error, without holding it. */
export function refusingLongRequests(input: Readable, answer: (line: string) => void): Readable {
  let parts: Buffer[] = [];
  let size = 0;
  const lines = new Transform({
    // As objects, lines are never joined into a chunk that passes the limit.
    readableObjectMode: true,
    transform(chunk: Buffer, _encoding, done) {
      for (let rest = chunk; rest.length > 0; ) {
        const part = rest.subarray(0, rest.indexOf(NEWLINE) + 1 || rest.length);
        rest = rest.subarray(part.length);
        parts.push(part);
        size += part.length;
        if (size > LIMIT) {
          const held = Buffer.concat(parts);
          parts = [held.subarray(0, KEPT), held.subarray(-KEPT)];
        }
        if (part.at(-1) !== NEWLINE) continue;
        if (size > LIMIT) answer(refusalOf(...(parts as [Buffer, Buffer])));
        else this.push(Buffer.concat(parts));
        parts = [];
        size = 0;
      }
      done();
    },
  });
  return input.on("error", (error) => lines.destroy(error)).pipe(lines);
}
