import type { CallToolResult } from "@modelcontextprotocol/server";

/** The key of an image that goes with an answer. It is no part of the JSON, and doesn't count towards its size. */
export const IMAGE: unique symbol = Symbol("image");

export type Answer = Record<string, unknown> & { [IMAGE]?: { data: string; mimeType: string } };

/** The most bytes in the message that carries a result. */
const LIMIT = 24_000;
/** What an answer may weigh. The rest is for the message around it. */
export const ROOM: number = LIMIT - 600;

/** Many hosts show a model only the text, so the answer is sent twice. */
export function resultOf(whole: Answer): CallToolResult {
  const { [IMAGE]: image, ...answer } = whole;
  const content: CallToolResult["content"] = [{ type: "text", text: JSON.stringify(answer) }];
  if (image) content.push({ type: "image", ...image });
  return { content, structuredContent: answer };
}

/** The bytes that a value adds to a result: as JSON, and as that JSON in a string. The quotes pay for its commas. */
export function weightOf(value: unknown): number {
  const json = JSON.stringify(value) ?? "null";
  return Buffer.byteLength(json) + Buffer.byteLength(JSON.stringify(json));
}

export function fits(answer: Answer): boolean {
  return weightOf(answer) <= ROOM;
}

/** The first items that together weigh no more than `room`. */
export function leading<Item>(items: readonly Item[], room: number): Item[] {
  let left = room;
  const end = items.findIndex((item) => {
    left -= weightOf(item);
    return left < 0;
  });
  return end < 0 ? [...items] : items.slice(0, end);
}

/** Text of at most `length` characters, which ends in an ellipsis if it was cut. */
export function clipped(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Builds an answer in less and less room, until it fits with all that `build` adds to it. */
export function largestFitting(build: (room: number) => Answer): Answer {
  for (let room = ROOM - 1000; room > 100; room *= 0.75) {
    const answer = build(room);
    if (fits(answer)) return answer;
  }
  throw new Error("The call was made, but no part of its answer fits in 24 kB.");
}
