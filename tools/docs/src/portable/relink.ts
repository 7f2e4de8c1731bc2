import { fromMarkdown } from "mdast-util-from-markdown";
import { type Link, parseLink } from "../manual/link-target.ts";

type Root = ReturnType<typeof fromMarkdown>;
type Node = Root | Root["children"][number];

export interface MarkdownPage {
  /** From the repository's root. */
  file: string;
  text: string;
  tree: Root;
}

export function parsePage(file: string, text: string): MarkdownPage {
  return { file, text, tree: fromMarkdown(text) };
}

export function linksIn(page: MarkdownPage): Link[] {
  const links: Link[] = [];
  relink(page, (link) => void links.push(link));
  return links;
}

/**
 * The page's text with each link pointing where `urlOf` says, and all else as it was written. A link that it has
 * no URL for becomes its label.
 */
export function relink(
  { file, text, tree }: MarkdownPage,
  urlOf: (link: Link) => string | undefined,
): string {
  const definitions = tree.children.filter((node) => node.type === "definition");

  function moved(url: string): string | undefined {
    const link = parseLink(file, url);
    return link ? urlOf(link) : url;
  }

  /** The text from `start` to `end`, with these nodes in it rewritten. */
  function span(nodes: Node[], start: number, end: number): string {
    let written = "";
    let at = start;
    for (const node of nodes) {
      written += text.slice(at, startOf(node)) + write(node);
      at = endOf(node);
    }
    return written + text.slice(at, end);
  }

  function write(node: Node): string {
    const children: Node[] = "children" in node ? node.children : [];
    const source = (): string => span(children, startOf(node), endOf(node));
    if (node.type === "html") {
      return source().replace(/ (href|src)="([^"]*)"/g, (_, name: string, value: string) => {
        const url = moved(value);
        return url ? ` ${name}="${url}"` : "";
      });
    }
    // Each reference is written out, since pages that are joined may define the same label.
    if (node.type === "definition") return "";
    const isReference = node.type === "linkReference" || node.type === "imageReference";
    const target = isReference ? definitions.find((each) => each.identifier === node.identifier) : node;
    if (!target || !("url" in target)) return source();

    const url = moved(target.url);
    if (url === target.url && !isReference) return source();
    const isImage = "alt" in node;
    const label = isImage ? (node.alt ?? "") : span(children, startOf(children[0]), endOf(children.at(-1)));
    return url ? `${isImage ? "!" : ""}[${label}](${url})` : label;
  }

  return span(tree.children, 0, text.length);
}

function startOf(node: Node | undefined): number {
  return node?.position?.start.offset ?? 0;
}

function endOf(node: Node | undefined): number {
  return node?.position?.end.offset ?? 0;
}
