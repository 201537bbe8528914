import { problemsWith } from "@/lib/quiz/problems";
import type { QuestionContent } from "@/lib/quiz/quiz";
import { withText } from "./change-text";
import { BLANK_DRAFT, BLANK_PART, contentOfDraft, slotCount, withTagTaken } from "./draft";
import type { Draft } from "./draft";
import { cellName, placeOf } from "./fields";

interface Field {
  name: string;
  typeIn: (draft: Draft, line: string) => Draft;
}

const TEXT: Field = { name: "text", typeIn: (draft, line) => withText(draft, draft.text + line) };

function plain(name: "answer" | "keywords" | "marks"): Field {
  return { name, typeIn: (draft, line) => ({ ...draft, [name]: (draft[name] ?? "") + line }) };
}

function ofPart(row: number, cell: "answer" | "keywords"): Field {
  return {
    name: cellName("parts", row, cell),
    typeIn(draft, line) {
      const parts = [...(draft.parts ?? [])];
      const part = parts[row] ?? BLANK_PART;
      parts[row] = { ...part, [cell]: part[cell] + line };
      return { ...draft, parts };
    },
  };
}

/** The fields that Enter moves through, for the types that can be reached by typing alone. */
function fieldsOf(draft: Draft): Field[] {
  if (!draft.type) return [TEXT, plain("answer"), plain("keywords")];
  const gaps = Array.from({ length: slotCount(draft) }, (_, row) => ofPart(row, "answer"));
  if (gaps.length === 0) return [TEXT];
  return [TEXT, ...gaps, gaps.length === 1 ? ofPart(0, "keywords") : plain("marks")];
}

export interface Replayed {
  finished: QuestionContent[];
  draft: Draft;
  field: string;
}

/**
 * Until the page's script runs, Enter only breaks the line in the question field. This treats each
 * of those line breaks as the form treats Enter, and finishes at most `room` questions.
 */
export function replayTyping(start: Draft, typed: string, room: number): Replayed {
  const finished: QuestionContent[] = [];
  let draft = start;
  let field = TEXT;
  for (const [index, line] of typed.split("\n").entries()) {
    if (index > 0) {
      draft = withTagTaken(draft);
      const content = contentOfDraft(draft);
      const problems = problemsWith(content, true);
      const [fields, { name }] = [fieldsOf(draft), field];
      const next = fields[fields.findIndex((one) => one.name === name) + 1];
      if (next) field = problems.some((one) => placeOf(one) === name) ? field : next;
      else {
        const fits = finished.length < room && problems.length === 0;
        if (fits) finished.push(content);
        draft = fits ? BLANK_DRAFT : draft;
        field = TEXT;
      }
    }
    draft = field.typeIn(draft, line);
  }
  return { finished, draft, field: field.name };
}
