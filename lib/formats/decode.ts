import { isUtf8 } from "node:buffer";
import { detect } from "chardet";
import iconv from "iconv-lite";
import { declaredEncodingOf } from "./xml";

export interface DecodedText {
  /** Without a byte-order mark, and with \n for every line ending. */
  text: string;
  /** The encoding that was used, unless the file left no doubt. */
  guessedEncoding?: string;
}

/** chardet takes a third of a second over a megabyte. */
const SAMPLE = 256 * 1024;
/** Windows-1252 holds all of these, and browsers too read them as that. */
const WESTERN = /^(ASCII|ISO-8859-1)$/i;
const STRETCH = /[^]{1,16384}\r{0,2}\n?/g;

export function isEncoding(name: string): boolean {
  return iconv.encodingExists(name) && !/base64|hex/i.test(name);
}

export function decodeText(bytes: Uint8Array, chosen?: string): DecodedText {
  // chardet is not asked about valid UTF-8: it calls English with up to three accents ISO-8859-1.
  const stated = isUtf8(bytes) ? "UTF-8" : declaredEncodingOf(bytes);
  const guess = (): string => detect(bytes.subarray(0, SAMPLE)) ?? "";
  const name = [chosen, stated].find((each) => each && isEncoding(each)) ?? guess();
  const encoding = isEncoding(name) && !WESTERN.test(name) ? name : "windows-1252";
  const isSure = !chosen && (name === stated || /^UTF-(16|32)/.test(encoding));
  const text = withPlainLineEnds(withoutEndMark(iconv.decode(bytes, encoding)));
  return { text, guessedEncoding: isSure ? undefined : encoding };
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
