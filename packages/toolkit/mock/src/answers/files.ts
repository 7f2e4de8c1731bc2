import { essenceOf } from "@codesec/model";

/** The smallest valid file of each common type. */
const FILES: [type: RegExp, mediaType: string, content: () => Buffer | string][] = [
  [
    /^image\/(png|\*)$/,
    "image/png",
    () =>
      Buffer.from(
        "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAAAAAA6fptVAAAACklEQVR4nGNgAAAAAgABSK+kcQAAAABJRU5ErkJggg==",
        "base64",
      ),
  ],
  [/[/-]zip(-compressed)?$/, "", () => Buffer.concat([Buffer.from("PK\x05\x06"), Buffer.alloc(18)])],
  [/csv$/, "", () => "id,name\r\n1,amber-harbor\r\n2,quiet-meadow\r\n"],
  [/svg/, "", () => '<svg xmlns="http://www.w3.org/2000/svg"/>\n'],
  [/html/, "", () => "<!doctype html>\n<title>Made-up content</title>\n"],
  [/xml$/, "", () => '<?xml version="1.0"?>\n<result/>\n'],
];

/** A body that is not JSON, with the exact type to send it as. `text` is used where the type has no file. */
export function fileOf(mediaType: string, text: string): { mediaType: string; content: Buffer | string } {
  const essence = essenceOf(mediaType);
  const [, exact, content = () => text] = FILES.find(([type]) => type.test(essence)) ?? [];
  const anyType = essence.startsWith("text/") ? "text/plain" : "application/octet-stream";
  return { mediaType: exact || (essence.includes("*") ? anyType : mediaType), content: content() };
}
