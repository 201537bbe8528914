import { readHtml } from "@/lib/formats/markup";
import type { Passage } from "@/lib/formats/markup";
import type { Item, ItemDoubt, Place } from "@/lib/formats/reading";
import { inlinePicture } from "@/lib/formats/tools/pictures";
import type { FindPicture } from "@/lib/formats/tools/pictures";
import { clozeQuestions } from "./anki-cloze";
import { card } from "./card";

const SOUND = /\[sound:[^[\]]{1,300}\]/g;
const GLOSS = / ?([^ [\]]{1,12})\[([^[\]]{1,30})\]/g;
const LONGEST_GLOSSED = 4096;
const OCCLUSION = /::image-occlusion:/;

/** Language decks repeat the word, bare and with its reading in brackets, before its meaning. */
function spellingsOf(front: string, fields: string[]): Set<string> {
  const glossed = fields.filter(
    (field) => field.length < LONGEST_GLOSSED && field.replace(GLOSS, "$1") === front,
  );
  return new Set(glossed.flatMap((field) => [field, field.replace(GLOSS, "$2")]));
}

function passageOf(field: string, isHtml: boolean): Passage {
  const silent = field.replace(SOUND, "");
  const read = isHtml ? readHtml(silent) : { text: silent.trim(), pictures: [], hasMedia: false };
  return { ...read, hasMedia: read.hasMedia || silent !== field };
}

/** The questions of a note whose first field is its front. Only a package has pictures to find. */
export function itemsOfNote(
  fields: string[],
  isHtml: boolean,
  place: Place,
  findPicture?: FindPicture,
): Item[] {
  const passages = fields.map((field) => passageOf(field, isHtml));
  const [front = "", ...rest] = passages.map(({ text }) => text);
  if (OCCLUSION.test(front)) {
    const fault = { code: "otherKind", values: { kind: "Image Occlusion" } } as const;
    return [{ place, fault, excerpt: rest.find(Boolean) ?? front }];
  }
  const [shown] = passages[0]?.pictures ?? [];
  const bytes = shown && (inlinePicture(shown.source) ?? findPicture?.(shown.source));
  const picture = shown && bytes && { bytes, alt: shown.alt };
  const hasMore = passages.some(
    ({ pictures, hasMedia }, at) => hasMedia || pictures.length > (at === 0 ? 1 : 0),
  );
  let doubt: ItemDoubt | undefined = hasMore ? "mediaLeftOut" : undefined;
  if (shown && !picture) doubt = "pictureMissing";

  const repeats = spellingsOf(front, rest);
  const others = rest.filter((field) => field && !repeats.has(field));
  const [answer = "", ...notes] = others.length > 0 ? others : rest.filter(Boolean);
  const note = rest.filter(Boolean).join("\n");
  const clozes = clozeQuestions(front).map((question) => ({ ...question, note }));
  const contents = clozes.length > 0 ? clozes : [{ text: front, answer, note: notes.join("\n") }];
  return contents.map((content) => ({
    ...card(place, content),
    doubt,
    ...(picture && { picture }),
  }));
}
