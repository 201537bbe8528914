import { readHtml } from "@/lib/formats/markup";
import type { Passage } from "@/lib/formats/markup";
import { childrenOf, textOf } from "@/lib/formats/xml";
import type { XmlElement } from "@/lib/formats/xml";

/** What stands in a question's text in place of the missing word. */
export const GAP = "_____";

const SIGN_OF_HTML =
  /<\/(p|div|span|[biua]|em|strong|su[bp]|font|code|pre|tt|li|td|h\d|audio|video|math)>|.<br ?\/?>|<img\s[^<>]*src=|&(#x?[\da-f]{1,6}|[a-z]{2,8});/i;

export function verbatim(text: string): Passage {
  return { text: text.trim(), pictures: [], hasMedia: false };
}

export function escapeHtml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
}

/** HTML, unless it is one lone tag: that is an option in a quiz about HTML. */
export function fromHtml(html: string): Passage {
  return /^<\/?\w+>$/.test(html.trim()) ? verbatim(html) : readHtml(html);
}

/** For a text that does not say whether it is HTML. */
export function fromUnknown(text: string): Passage {
  return SIGN_OF_HTML.test(text) ? readHtml(text) : verbatim(text.replaceAll("\u00ad", ""));
}

function fromMarkdown(markdown: string): Passage {
  const pictures: Passage["pictures"] = [];
  const text = markdown
    .replace(/^```.*\n?/gm, "")
    .replace(
      /`([^`\n]+)`|(!?)\[([^[\]\n]*)\]\(([^()\s[]+)\)|(?<![\w*])(\*{1,3}|_{1,2})([^\s*_](?:[^*_\n]*[^\s*_])?)\5(?![\w*])/g,
      (_, ...[code, bang, label = "", source = "", , stressed]: (string | undefined)[]) => {
        if (bang) pictures.push({ source, alt: label });
        return code ?? stressed ?? (bang ? "" : label);
      },
    );
  const passage = markdown.includes("`") ? verbatim(text) : fromUnknown(text);
  return { ...passage, pictures: pictures.concat(passage.pictures) };
}

/** By the names that Moodle XML and GIFT give to the ways of writing a text. */
export function inFormat(text: string, format: string | undefined): Passage {
  if (format === "html") return fromHtml(text);
  if (format === "markdown") return fromMarkdown(text);
  return format?.startsWith("plain") ? verbatim(text) : fromUnknown(text);
}

/** An element's content as HTML. `replace` may give the HTML for any element inside it. */
export function htmlOf(
  element: XmlElement | undefined,
  replace?: (inner: XmlElement) => string | undefined,
): string {
  const write = (child: XmlElement | string): string => {
    if (typeof child === "string") return escapeHtml(child);
    const attributes = Object.entries(child.attributes)
      .map(([name, value = ""]) => ` ${name}="${escapeHtml(value)}"`)
      .join("");
    return (
      replace?.(child) ?? `<${child.name}${attributes}>${htmlOf(child, replace)}</${child.name}>`
    );
  };
  return element?.children.map(write).join("") ?? "";
}

/** The source of a text, which hand-written files give as bare tags rather than escaped. */
export function sourceOf(element: XmlElement | undefined): string {
  return childrenOf(element).length > 0 ? htmlOf(element) : textOf(element);
}
