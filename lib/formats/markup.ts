import { Tokenizer } from "htmlparser2";
import { mathmlTex } from "./mathml";
import { shifted } from "./scripts";
import { mathsBetween, writtenMaths } from "./tex";
import { underlined, withoutUnderlining, withUnderlining } from "./underlining";
import { Unreadable } from "./unreadable";
import type { XmlElement } from "./xml";

/** A text, and what stood in it that is not text. */
export interface Passage {
  text: string;
  pictures: { source: string; alt: string }[];
  /** A sound, a film, a drawing or a formula that cannot be read. */
  hasMedia: boolean;
}

type Attributes = Map<string, string>;

const BLOCK =
  /^(p|div|h[1-6]|[uod]l|li|d[dt]|table|tr|caption|pre|blockquote|hr|section|article|header|footer|figure|figcaption|address|center)$/;
const UNSEEN = /^(script|style|title|template|annotation|rp|svg|audio|video|iframe|object)$/;
const MEDIA = /^(audio|video|iframe|object|embed|svg)$/;
/** A placeholder for a space that must be kept when runs of spaces are collapsed. */
const KEPT_SPACE = "\0";
/** The most HTML tags in one question, answer or note. */
const MOST_TAGS = 200_000;
const DEEPEST_MATHS = 100;

/** The text of some HTML. Use it only on known HTML, since elsewhere `<b>` may be an answer. */
export function plainText(html: string): string {
  return withoutUnderlining(laidOut(html).text);
}

/** Also keeps underlining, which a question may be about. */
export function readHtml(html: string): Passage {
  const passage = laidOut(html);
  return { ...passage, text: withUnderlining(passage.text) };
}

function laidOut(html: string): Passage {
  const page = new Page();
  if (/[<&]/.test(html)) tokenize(html, page);
  else page.write(html);
  return page.finish();
}

/** The tag that does what a span's style does, since editors write either. */
function tagFor(style = ""): string {
  if (/text-decoration[\w-]*:\s*underline/i.test(style)) return "u";
  return /vertical-align:\s*(su[pb])/i.exec(style)?.[1]?.toLowerCase() ?? "";
}

/** Lays text out in lines, much as a browser would. */
class Page {
  private readonly lines: string[] = [];
  private readonly pictures: Passage["pictures"] = [];
  /** The last number used in each open list; undefined for one with bullets. */
  private readonly lists: (number | undefined)[] = [];
  /** The tag that each open span stands for. */
  private readonly spans: string[] = [];
  /** The open elements of a formula in MathML. */
  private maths: XmlElement[] = [];
  private underlines = 0;
  private tags = 0;
  private line = "";
  private hasInk = false;
  private marker = "";
  private hasMedia = false;
  private isPreformatted = false;
  private unseen?: string;
  private script?: { way: "raised" | "lowered"; text: string };

  write(piece: string): void {
    if (this.unseen) return;
    const text = piece.replace(/[\0\u00ad]/g, "");
    if (this.maths.length > 0) this.maths.at(-1)?.children.push(text);
    else if (this.script) this.script.text += text;
    else if (!this.isPreformatted) this.append(this.underlines > 0 ? underlined(text) : text);
    else {
      text.split("\n").forEach((line, index) => {
        if (index > 0) this.endLine();
        this.append(line.replaceAll("\t", "    ").replaceAll(" ", KEPT_SPACE));
      });
    }
  }

  open(name: string, attributes: Attributes, isEmpty: boolean): void {
    this.tags += 1;
    if (this.tags > MOST_TAGS) throw new Unreadable("tooIntricate");
    if (this.unseen) return;
    if (name === "math" || this.maths.length > 0) this.openMaths(name, attributes, isEmpty);
    else if (name !== "span") this.begin(name, attributes, isEmpty);
    else if (!isEmpty) {
      const tag = tagFor(attributes.get("style"));
      this.spans.push(tag);
      this.begin(tag, attributes, false);
    }
  }

  private begin(name: string, attributes: Attributes, isEmpty: boolean): void {
    this.hasMedia ||= MEDIA.test(name);
    if (BLOCK.test(name)) this.endBlock();
    if (UNSEEN.test(name) && !isEmpty) this.unseen = name;
    else if (name === "u" && !isEmpty) this.underlines += 1;
    else if (name === "br") this.endLine();
    else if (name === "img") this.addPicture(attributes);
    else if (name === "pre") this.isPreformatted = true;
    else if (name === "ol") this.lists.push((Number(attributes.get("start")) || 1) - 1);
    else if (name === "ul") this.lists.push(undefined);
    else if (name === "li") this.beginEntry();
    else if ((name === "td" || name === "th") && this.hasInk) this.append(" | ");
    else if (name === "sup" || name === "sub") {
      this.endScript();
      this.script = { way: name === "sup" ? "raised" : "lowered", text: "" };
    }
  }

  close(name: string): void {
    if (this.unseen) {
      if (name === this.unseen) this.unseen = undefined;
    } else if (this.maths.length > 0) this.closeMaths(name);
    else this.end(name === "span" ? (this.spans.pop() ?? "") : name);
  }

  private end(name: string): void {
    if (BLOCK.test(name)) this.endBlock();
    if (name === "sup" || name === "sub") this.endScript();
    else if (name === "u") this.underlines = Math.max(0, this.underlines - 1);
    else if (name === "pre") this.isPreformatted = false;
    else if (name === "ol" || name === "ul") this.lists.pop();
    else if (name === "li") this.marker = "";
  }

  finish(): Passage {
    if (this.maths.length > 0) this.closeMaths("math");
    this.endBlock();
    const text = this.lines.join("\n").replace(/\n{3,}/g, "\n\n");
    return { text: text.trim(), pictures: this.pictures, hasMedia: this.hasMedia };
  }

  private openMaths(name: string, attributes: Attributes, isEmpty: boolean): void {
    const element = { name, attributes: Object.fromEntries(attributes), children: [] };
    this.maths.at(-1)?.children.push(element);
    if (!isEmpty && this.maths.push(element) > DEEPEST_MATHS) throw new Unreadable("tooIntricate");
  }

  private closeMaths(name: string): void {
    const [math] = this.maths;
    if (name !== "math" && this.maths.length > 1) this.maths.pop();
    if (name !== "math" || !math) return;
    this.maths = [];
    const tex = mathmlTex(math);
    this.hasMedia ||= tex === undefined;
    if (tex) this.writeMaths(tex);
  }

  /** What will follow is not yet known, so maths gets brackets, which may touch anything. */
  private writeMaths(tex: string): void {
    const written = writtenMaths(tex);
    this.append(mathsBetween("", written, "0"));
  }

  private append(text: string): void {
    if (!this.hasInk && /\S/.test(text)) {
      this.hasInk = true;
      this.line += this.marker;
      this.marker = "";
    }
    this.line += text;
  }

  private addPicture(attributes: Attributes): void {
    // Canvas draws a formula as a picture, and keeps its source beside it.
    const formula = attributes.get("data-equation-content");
    const [source = "", alt = ""] = [attributes.get("src"), attributes.get("alt")];
    if (formula) this.writeMaths(formula);
    else this.pictures.push({ source, alt });
  }

  private beginEntry(): void {
    const last = this.lists.pop();
    this.lists.push(last === undefined ? last : last + 1);
    this.marker = last === undefined ? "• " : `${last + 1}. `;
  }

  private endScript(): void {
    if (this.script) this.append(shifted(this.script.text, this.script.way));
    this.script = undefined;
  }

  private endBlock(): void {
    this.endScript();
    if (this.hasInk) this.endLine();
    this.line = "";
  }

  private endLine(): void {
    this.endScript();
    // Editors indent with no-break spaces, and scatter them elsewhere by accident.
    const indent = /^[ \t\r\n]*(\u00a0[ \u00a0]+)?/.exec(this.line)?.[1]?.length ?? 0;
    const words = this.line.replace(/[ \t\r\n\f\u00a0]+/g, " ").trim();
    this.lines.push((" ".repeat(indent) + words.replaceAll(KEPT_SPACE, " ")).trimEnd());
    this.line = "";
    this.hasInk = false;
  }
}

/** Uses only the tokenizer, as the parser's time grows with the square of the nesting depth. */
function tokenize(html: string, page: Page): void {
  let [tag, key, value] = ["", "", ""];
  let attributes: Attributes = new Map();
  const nameAt = (start: number, end: number): string =>
    html
      .slice(start, end)
      .toLowerCase()
      .replace(/^(m|mml):/, "");
  const passOver = (): void => undefined;
  const tokenizer = new Tokenizer(
    {},
    {
      ontext: (start, end) => page.write(html.slice(start, end)),
      ontextentity: (code) => page.write(String.fromCodePoint(code)),
      onopentagname: (start, end) => void ([tag, attributes] = [nameAt(start, end), new Map()]),
      onattribname: (start, end) => void ([key, value] = [nameAt(start, end), ""]),
      onattribdata: (start, end) => void (value += html.slice(start, end)),
      onattribentity: (code) => void (value += String.fromCodePoint(code)),
      onattribend: () => void attributes.set(key, value),
      onopentagend: () => page.open(tag, attributes, false),
      onselfclosingtag: () => page.open(tag, attributes, true),
      onclosetag: (start, end) => page.close(nameAt(start, end)),
      oncdata: passOver,
      oncomment: passOver,
      ondeclaration: passOver,
      onprocessinginstruction: passOver,
      onend: passOver,
    },
  );
  // A "<" that no ">" closes, as in "x<y", begins no tag.
  const tagsEnd = html.lastIndexOf(">") + 1;
  html = html.slice(0, tagsEnd) + html.slice(tagsEnd).replaceAll("<", "&lt;");
  tokenizer.write(html);
  tokenizer.end();
}
