import { Parser } from "htmlparser2";
import { LIMITS } from "@/lib/quiz/limits";
import { Unreadable } from "./unreadable";

/** Names of elements and attributes are given without their namespace prefix. */
export interface XmlElement {
  name: string;
  attributes: Record<string, string | undefined>;
  children: (XmlElement | string)[];
}

const MOST_DEPTH = 200;
/** Room for the paragraphs of a document with the most questions. */
const MOST_CHILDREN = 10 * LIMITS.uploadQuestions;
const MOST_ATTRIBUTES = 1000;
const PROLOGUE_LENGTH = 65_536;
/** People leave these open in XML as they do in HTML, and nothing is lost by it. */
const LEFT_OPEN = /^(br|hr|img)$/i;

function localName(name: string): string {
  return name.slice(name.indexOf(":") + 1);
}

/** The encoding that an XML file declares. Editors leave "UTF-8" standing whatever they save, so not that. */
export function declaredEncodingOf(bytes: Uint8Array): string | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 200));
  return /^\s*<\?xml[^>]*\sencoding\s*=\s*["'](?!utf)([\w.:-]+)/i.exec(start)?.[1];
}

/** The name of a text's first element, if it begins as XML does. Cheap for a text of any size. */
export function rootNameOf(text: string): string | undefined {
  if (!/^\s*</.test(text)) return undefined;
  const start = text.slice(0, PROLOGUE_LENGTH).replace(/<!--[^]*?(-->|$)/g, "");
  const root = /<([a-z][\w:.-]*)/i.exec(start);
  if (/<!ENTITY\s/i.test(start.slice(0, root?.index))) throw new Unreadable("xmlEntities");
  return root?.[1] && localName(root[1]);
}

/**
 * The root of a document. `take` is shown each element as it closes, with those around it, and one for which it returns
 * true is left out of the tree, so that a long document need never be held whole.
 */
export function readXml(
  text: string,
  take?: (element: XmlElement, around: XmlElement[]) => boolean,
): XmlElement {
  const top: XmlElement = { name: "", attributes: {}, children: [] };
  const open = [top];
  let hasEnded = false;
  let openedAt = -1;
  let [held, attributeCount] = [0, 0];
  /** The value of `held` when each open element began. */
  const heldBefore: number[] = [];
  const adopt = (child: XmlElement | string): void => {
    const count = open.at(-1)?.children.push(child) ?? 0;
    held += 1;
    if (count > MOST_CHILDREN || held > LIMITS.uploadParts) throw new Unreadable("tooIntricate");
  };
  const parser: Parser = new Parser(
    {
      onprocessinginstruction(_, declaration) {
        if (/!ENTITY/i.test(declaration)) throw new Unreadable("xmlEntities");
      },
      onattribute() {
        attributeCount += 1;
        if (attributeCount > MOST_ATTRIBUTES) throw new Unreadable("tooIntricate");
      },
      onopentag(name, given) {
        heldBefore.push(held);
        attributeCount = 0;
        const attributes: XmlElement["attributes"] = {};
        for (const key in given) attributes[localName(key)] ??= given[key];
        openedAt = parser.endIndex;
        const depth = open.push({ name: localName(name), attributes, children: [] });
        if (depth > MOST_DEPTH) throw new Unreadable("tooIntricate");
      },
      ontext: adopt,
      onclosetag(name, isImplied) {
        const isMisnested = isImplied && parser.endIndex !== openedAt && !LEFT_OPEN.test(name);
        if (hasEnded || isMisnested) throw new Unreadable("damaged");
        const element = open.pop();
        const before = heldBefore.pop() ?? 0;
        if (element && take?.(element, open)) held = before;
        else if (element) adopt(element);
      },
    },
    { xmlMode: true },
  );
  parser.write(text);
  // An element that is still open here means that the file was cut short.
  hasEnded = true;
  parser.end();
  const [root] = childrenOf(top);
  if (!root) throw new Unreadable("damaged");
  return root;
}

export function childrenOf(element: XmlElement | undefined, name?: string): XmlElement[] {
  return (element?.children ?? []).filter(
    (child): child is XmlElement => typeof child !== "string" && (!name || child.name === name),
  );
}

/** Follows the first child of each name in turn. */
export function childAt(
  element: XmlElement | undefined,
  ...path: string[]
): XmlElement | undefined {
  return path.reduce((parent, name) => childrenOf(parent, name)[0], element);
}

/** The elements of this name at any depth, in order, but not those nested in one another. */
export function descendantsOf(element: XmlElement | undefined, name: string): XmlElement[] {
  return childrenOf(element).flatMap((child) =>
    child.name === name ? child : descendantsOf(child, name),
  );
}

export function textOf(node: XmlElement | string | undefined): string {
  return typeof node === "string" ? node : (node?.children.map(textOf).join("") ?? "");
}
