import { tidyLine } from "@/lib/quiz/text";

/** Most file systems allow 255 bytes, and a letter may take four. */
const MOST_BYTES = 200;

/** A Content-Disposition header that saves a download under a quiz's name, in any script. */
export function attachment(quizName: string, ending: string): string {
  const name = fileNameOf(quizName);
  const ascii = name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[^\w ()&.-]+/g, "_");
  const encoded = encodeURIComponent(name + ending).replace(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`,
  );
  return `attachment; filename="${ascii}${ending}"; filename*=UTF-8''${encoded}`;
}

function fileNameOf(quizName: string): string {
  const allowed = quizName.replace(/[\\/:*?"<>|\p{Cs}\p{Bidi_Control}]/gu, " ");
  const tidy = tidyLine(allowed).replace(/^[. ]+/, "");
  const { read } = new TextEncoder().encodeInto(tidy, new Uint8Array(MOST_BYTES));
  return tidy.slice(0, read) || "quiz";
}
