import { z } from "zod";
import type { Refusal } from "@/lib/common/result";
import { partsIn } from "@/lib/quiz/part";
import { contentOf, typeOf } from "@/lib/quiz/quiz";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { questionContentSchema } from "@/lib/quiz/schema";
import { typeNamed, unknownMarks, unknownType } from "./names";
import { hasParts } from "./parts-text";
import type { Item, ItemFault, Place, RawPicture } from "./reading";

export const fieldsSchema = z.record(z.string(), z.unknown());
const pictureSchema = z.object({ alt: z.string().trim().catch(""), data: z.string() });
const DATA_URL = /^data:[\w/+.-]*;base64,/;

type Fields = z.infer<typeof fieldsSchema>;

/** One question of a quiz file, which may have been written by hand. */
export function readQuestion(given: unknown, index: number): Item {
  const place: Place = { unit: "question", number: index + 1 };
  const fields = fieldsSchema.safeParse(given).data;
  if (!fields) return { place, fault: { code: "notAQuestion" }, excerpt: "" };

  const { picture, type: named, marks: worth, parts, ...others } = tidied(fields);
  const faulty = (fault: Refusal<ItemFault>, draft?: QuestionContent): Item => ({
    place,
    fault,
    excerpt: typeof fields.text === "string" ? fields.text : "",
    ...(draft && { draft }),
    picture: readPicture(picture).picture,
  });
  const type = typeof named === "string" ? typeNamed(named) : undefined;
  const marks =
    typeof worth === "string" && /^\d{1,9}$/.test(worth.trim()) ? Number(worth) : undefined;
  const read = questionContentSchema.safeParse({
    text: "",
    answer: "",
    ...others,
    type,
    marks,
    parts: Array.isArray(parts) ? parts.map(tidiedPart) : parts,
  });
  if (!read.success) {
    const path = read.error.issues[0]?.path ?? [];
    const field = path[0] === "parts" ? z.core.toDotPath(path) : String(path[0]);
    return faulty({ code: "damagedField", values: { field } });
  }

  const question = withAnswersInPlace(read.data);
  if (named !== undefined && !type) return faulty(unknownType(shown(named)), read.data);
  if (!hasParts(typeOf(question)) && partsIn(question).length > 0) {
    return faulty({ code: "partsUnused" }, question);
  }
  if (worth !== undefined && marks === undefined)
    return faulty(unknownMarks(shown(worth)), question);
  return { place, question: contentOf(question), ...readPicture(picture) };
}

function shown(value: unknown): string {
  return typeof value === "string" ? value : JSON.stringify(value);
}

/** Where the parts hold the answers, an `answer` is either the only part or a repeat of them. */
function withAnswersInPlace(question: QuestionContent): QuestionContent {
  const { answer, keywords } = question;
  if (!hasParts(typeOf(question)) || answer === "") return question;
  if (partsIn(question).length > 0) return { ...question, answer: "" };
  return { ...question, answer: "", keywords: [], parts: [{ answer, keywords }] };
}

function tidied(fields: Fields): Fields {
  return Object.fromEntries(
    Object.entries(fields)
      .filter(([, value]) => value !== null)
      .map(([field, value]) => [field, Array.isArray(value) ? value.map(asText) : asText(value)]),
  );
}

function tidiedPart(part: unknown): unknown {
  if (typeof part === "string") return { answer: part };
  const fields = fieldsSchema.safeParse(part).data;
  return fields ? { answer: "", ...tidied(fields) } : part;
}

/** Takes only an embedded picture, since an address or a hash could name somebody else's. */
function readPicture(given: unknown): { picture?: RawPicture; doubt?: "pictureMissing" } {
  if (!given) return {};
  const { alt = "", data = "" } = pictureSchema.safeParse(given).data ?? {};
  const start = DATA_URL.exec(data)?.[0];
  if (!start) return { doubt: "pictureMissing" };
  return { picture: { alt, bytes: Buffer.from(data.slice(start.length), "base64") } };
}

/** A file written by hand may have 1066 for "1066". */
function asText(value: unknown): unknown {
  return typeof value === "number" ? String(value) : value;
}
