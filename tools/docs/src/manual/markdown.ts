import { escapeHtml } from "@codesec/site";
import Slugger from "github-slugger";
import hljs from "highlight.js/lib/common";
import { Marked, type Token } from "marked";

/** A heading, and the plain text from there to the next one. */
export interface Section {
  id: string;
  depth: number;
  title: string;
  text: string;
  /** The code in the first column of its tables: the flags and options that it defines. */
  terms: string[];
}

export interface CodeBlock {
  language: string;
  code: string;
  /** The line of the file on which the code starts. */
  line: number;
}

export interface Rendered {
  html: string;
  sections: Section[];
  blocks: CodeBlock[];
}

const HEADING = /<h\d id="[^"]*">.*?<\/h\d>/s;
const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"' };

/** Renders Markdown with the heading ids that GitHub gives, so that a link works in both places. */
export function renderMarkdown(markdown: string): Rendered {
  const slugger = new Slugger();
  const headings: Omit<Section, "text" | "terms">[] = [];
  const blocks: CodeBlock[] = [];
  const lines = markdown.split(/\r\n?|\n/);

  const marked = new Marked({
    renderer: {
      heading({ tokens, depth }: { tokens: Token[]; depth: number }): string {
        const inner = this.parser.parseInline(tokens);
        const title = plainText(inner);
        const id = slugger.slug(title);
        headings.push({ id, depth, title });
        return `<h${depth} id="${id}">${inner}</h${depth}>\n`;
      },
      // Lets a long route or path wrap at a slash.
      codespan: ({ text }: { text: string }): string =>
        `<code>${escapeHtml(text).replace(/(?<=\S{12})\//g, "/<wbr>")}</code>`,
      code({ text, lang = "" }: { text: string; lang?: string }): string {
        const language = lang.split(/\s/)[0]?.toLowerCase() ?? "";
        blocks.push({ language, code: text, line: lineOf(text, lines, blocks.at(-1)) });
        return codeHtml(text, language);
      },
    },
  });
  const html = marked
    .parse(markdown, { async: false })
    // A wide table scrolls by itself, and leaves the page its width.
    .replace(/<table>.*?<\/table>/gs, '<div class="table">$&</div>');
  const bodies = html.split(HEADING).slice(1);
  const sections = headings.map((heading, index) => {
    const body = bodies[index] ?? "";
    const firstCells = body.match(/<tr>\s*<td.*?<\/td>/gs)?.join("") ?? "";
    return {
      ...heading,
      text: plainText(body),
      terms: (firstCells.match(/<code>.*?<\/code>/g) ?? []).map(plainText),
    };
  });
  return { html, sections, blocks };
}

export function codeHtml(code: string, language: string): string {
  const inner = hljs.getLanguage(language) ? hljs.highlight(code, { language }).value : escapeHtml(code);
  return `<div class="code"><pre tabindex="0"><code>${inner}</code></pre></div>\n`;
}

export function plainText(html: string): string {
  return html
    .replace(/<[^>]*>/g, "")
    .replace(/&(?:#(x?[\da-f]+)|(\w+));/gi, (entity, number?: string, name: string = "") =>
      number ? String.fromCodePoint(Number(`0${number}`)) : (ENTITIES[name] ?? entity),
    )
    .replace(/\s+/g, " ")
    .trim();
}

/** marked's tokens have no position, so this finds the code's first line after the block before it. */
function lineOf(code: string, lines: string[], previous: CodeBlock | undefined): number {
  const from = previous ? previous.line + previous.code.split("\n").length - 1 : 0;
  const [first = ""] = code.split("\n");
  const found = lines.findIndex(
    (line, index) => index >= from && line.replace(/^[\s>]+/, "") === first.trimStart(),
  );
  return Math.max(found, from) + 1;
}
