import type { Tag } from "@codesec/model";
import { oneLine } from "./escape.ts";
import type { SiteOptions, Topic } from "./options.ts";
import { sectionOf } from "./urls.ts";

/** The home page, in Markdown: the API's own description, the site's words, and the tags that have no operation. */
export function introductionOf(options: SiteOptions): string {
  const { model, introduction } = options;
  const used = new Set(
    [...model.operations, ...model.skipped].flatMap((route) => [sectionOf(route), ...route.tags]),
  );
  const [opening, ...sections] = (model.info.description ?? "").split(/^(?=## )/m);
  const unused = model.tags.filter(({ name }) => !used.has(name));
  return [opening, introduction, ...sections, otherServices(options, unused)].filter(Boolean).join("\n\n");
}

/** The text, as a link if the site has a page on the topic. */
export function linkTo({ topics }: SiteOptions, topic: Topic, text: string): string {
  return topics?.[topic] ? `[${text}](${topics[topic]})` : text;
}

function otherServices(options: SiteOptions, tags: Tag[]): string {
  if (!tags.length) return "";
  const names = tags.filter(({ deprecated }) => !deprecated).map(({ name }) => oneLine(name));
  const deprecated = tags
    .filter((tag) => tag.deprecated)
    .map(({ name, description = "" }) => `- **${oneLine(name)}.** ${oneLine(description)}`);
  return `## Other services

The API has these services too, but none of their endpoints is described.
${linkTo(options, "raw", "`client.raw`")} can call them.

${names.join(" · ")}

${deprecated.join("\n")}`;
}
