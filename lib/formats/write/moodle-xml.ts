import type { PictureFile } from "@/lib/quiz/picture";

/** XML 1.0 has no way to write these, not even by number. */
export const NOT_IN_XML = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;

export function escaped(text: string): string {
  return text
    .replace(NOT_IN_XML, "")
    .replaceAll("&", "&amp;")
    .replaceAll("<", "&lt;")
    .replaceAll(">", "&gt;")
    .replaceAll("\r", "&#13;");
}

export function textElement(text: string): string {
  return `<text>${escaped(text)}</text>`;
}

/** Plain text keeps its spacing and its angle brackets. */
export function plainElement(name: string, text: string): string {
  return `<${name} format="plain_text">${textElement(text)}</${name}>`;
}

export function answerElement(text: string, fraction: number): string {
  return `<answer fraction="${fraction}" format="plain_text">${textElement(text)}</answer>`;
}

export function questionElement(type: string, children: string[]): string {
  const lines = children.map((child) => `    ${child}\n`).join("");
  return `  <question type="${type}">\n${lines}  </question>\n`;
}

export function htmlOf(text: string): string {
  return escaped(text).replaceAll("\n", "<br>");
}

export function nameOfPicture({ type }: PictureFile): string {
  return type === "image/png" ? "picture.png" : "picture.jpg";
}

export function fileElement(file: PictureFile): string {
  const data = Buffer.from(file.bytes).toString("base64");
  return `<file name="${nameOfPicture(file)}" path="/" encoding="base64">${data}</file>`;
}
