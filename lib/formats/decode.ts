import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";

export interface DecodedText {
  /** Without a byte-order mark, and with \n for every line ending. */
  text: string;
  guessedEncoding: boolean;
}

const SAMPLE = 4096;
const STRETCH = /[^]{1,16384}\r{0,2}\n?/g;

export function decodeText(bytes: Uint8Array): DecodedText {
  const wide = wideEncoding(bytes);
  const decoded = iconv.decode(bytes, wide ?? "utf8");
  const guessedEncoding = !wide && decoded.includes("\ufffd") && !isUtf8(bytes);
  const text = guessedEncoding ? decodeLegacy(bytes, decoded) : decoded;
  return { text: withPlainLineEnds(withoutEndMark(text)), guessedEncoding };
}

/** Works a stretch at a time, since one `replace` holds forty bytes a match until it ends. */
function withPlainLineEnds(text: string): string {
  if (!text.includes("\r")) return text;
  return text.replace(STRETCH, (stretch) => stretch.split(/\r\r\n|\r\n?/).join("\n"));
}

/** Old DOS programs end a file with Ctrl-Z. */
function withoutEndMark(text: string): string {
  return text.endsWith("\x1a") ? text.slice(0, -1) : text;
}

function wideEncoding(bytes: Uint8Array): "utf32" | "utf16le" | "utf16be" | undefined {
  const mark = iconv.decode(bytes.subarray(0, 4), "hex");
  if (mark === "fffe0000" || mark === "0000feff") return "utf32";
  if (mark.startsWith("fffe")) return "utf16le";
  if (mark.startsWith("feff")) return "utf16be";

  // Without a byte-order mark, UTF-16 is recognised by the zero bytes of its ASCII characters.
  const sample = bytes.subarray(0, SAMPLE);
  const zeros = (side: number): number =>
    sample.filter((byte, index) => byte === 0 && index % 2 === side).length;
  const [even, odd] = [zeros(0), zeros(1)];
  if (Math.max(even, odd) <= sample.length / 20) return undefined;
  if (odd > even * 4) return "utf16le";
  return even > odd * 4 ? "utf16be" : undefined;
}

/** Windows-1252, or UTF-8 to which an older program has added some lines. */
function decodeLegacy(bytes: Uint8Array, asUtf8: string): string {
  const letters = asUtf8.slice(0, 64 * SAMPLE).match(/[^\0-\x7f]/g) ?? [];
  const broken = letters.filter((letter) => letter === "\ufffd").length;
  const asWindows = iconv.decode(bytes, "windows-1252").replace(/^ï»¿/, "");
  if (broken > letters.length / 2) return asWindows;
  const windowsLines = asWindows.split("\n");
  return asUtf8
    .split("\n")
    .map((line, index) => (line.includes("\ufffd") ? windowsLines[index] : line))
    .join("\n");
}
