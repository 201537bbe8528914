/** Text at a place, in points from the top left corner of an A4 page. */
export interface Words {
  text: string;
  x: number;
  y: number;
  size?: number;
  isBold?: boolean;
}

const HEIGHT = 842;

/** One text under another, 14 points apart. */
export function linesAt(x: number, y: number, texts: string[]): Words[] {
  return texts.map((text, at) => ({ text, x, y: y + 14 * at }));
}

function drawn(part: Words | string): string {
  if (typeof part === "string") return part;
  const { text, x, y, size = 11, isBold } = part;
  const hex = Buffer.from(text, "latin1").toString("hex");
  return `BT /${isBold ? "B" : "R"} ${size} Tf ${x} ${HEIGHT - y} Td <${hex}> Tj ET`;
}

/** For tests: a PDF in Helvetica. A string is drawn as PDF's own commands. */
export function pdfOf(pages: (Words | string)[][], trailer = ""): Uint8Array {
  const font = (name: string): string =>
    `<</Type/Font/Subtype/Type1/BaseFont/${name}/Encoding/WinAnsiEncoding>>`;
  const kids = pages.map((_, at) => `${5 + 2 * at} 0 R`).join(" ");
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${kids}]/MediaBox[0 0 595 ${HEIGHT}]/Resources<</Font<</R 3 0 R/B 4 0 R>>>>>>`,
    font("Helvetica"),
    font("Helvetica-Bold"),
    ...pages.flatMap((parts, at) => {
      const content = parts.map(drawn).join("\n");
      return [
        `<</Type/Page/Parent 2 0 R/Contents ${6 + 2 * at} 0 R>>`,
        `<</Length ${content.length}>>\nstream\n${content}\nendstream`,
      ];
    }),
  ];
  let file = "%PDF-1.4\n";
  let table = `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`;
  objects.forEach((object, at) => {
    table += `${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${at + 1} 0 obj\n${object}\nendobj\n`;
  });
  const end = `trailer\n<</Size ${objects.length + 1}/Root 1 0 R${trailer}>>\nstartxref\n${file.length}\n%%EOF`;
  return Buffer.from(file + table + end, "latin1");
}
