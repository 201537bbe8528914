/** How a kind of note is shown on a card. */
export interface Template {
  fieldNames: string[];
  front: string;
  back: string;
}

const TAG = /\{\{([^{}]{1,200})\}\}/;
/** Such a field is typed in, hidden or spoken, so the front does not show it. */
const UNSHOWN = /^(type|hint|tts\b.*)$/;

interface Filled {
  html: string;
  shown: string[];
  typed: string[];
}

function fill(format: string, valueOf: (name: string) => string): Filled {
  const filled: Filled = { html: "", shown: [], typed: [] };
  /** For each open {{#Field}} or {{^Field}}, whether it or one round it hides what it holds. */
  const hides: boolean[] = [];
  format.split(TAG).forEach((piece, at) => {
    const tag = at % 2 === 1 ? piece.trim() : "";
    if (tag.startsWith("/")) hides.pop();
    else if (/^[#^]/.test(tag)) {
      const isEmpty = !valueOf(tag.slice(1).trim()).trim();
      // {{#c1}} is true on that cloze's own card.
      hides.push(!!hides.at(-1) || (!/^#c\d+$/.test(tag) && isEmpty === tag.startsWith("#")));
    } else if (hides.at(-1)) return;
    else if (!tag) filled.html += piece;
    else {
      const filters = tag.split(":");
      const name = filters.pop()?.trim() ?? "";
      if (filters.includes("type")) filled.typed.push(name);
      if (filters.some((filter) => UNSHOWN.test(filter))) return;
      filled.shown.push(name);
      filled.html += valueOf(name);
    }
  });
  return filled;
}

/** A note's card: the front as Anki shows it, then the fields that turning it over reveals. */
export function sidesOf(
  template: Template,
  values: string[],
): { sides: string[]; isPlain: boolean } {
  const byName = new Map(template.fieldNames.map((name, at) => [name, values[at] ?? ""]));
  const valueOf = (name: string): string => byName.get(name) ?? "";
  const [front, back] = [fill(template.front, valueOf), fill(template.back, valueOf)];
  const asked = new Set(front.shown.filter(valueOf));
  const revealed = [...new Set([...front.typed, ...back.shown])].filter(
    (name) => valueOf(name) && !asked.has(name),
  );
  // A script may hide, shuffle or mark fields, as in the add-ons for multiple choice.
  const isPlain = asked.size < 3 || !/<script/i.test(template.front);
  return { sides: [front.html, ...revealed.map(valueOf)], isPlain };
}
