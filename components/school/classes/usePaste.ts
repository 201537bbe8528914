import { useMemo } from "react";
import { useTranslations } from "use-intl";
import { useCarried } from "@/components/sync/upgrade";
import { LIMITS } from "@/lib/quiz/limits";
import { checkNameList, LONGEST_PASTE, readNameList } from "@/lib/school/classes/name-list";
import type { CheckedName, ListChoices, NameList } from "@/lib/school/classes/name-list";
import { ROOM } from "@/lib/school/room/settings";

const MOST_QUOTED = 5;

export interface Paste extends Omit<NameList, "names"> {
  text: string;
  setText(text: string): void;
  choose(choices: ListChoices): void;
  checked: CheckedName[];
  /** Those that would be added. */
  names: string[];
  /** What must be mended first, as a sentence. */
  obstacle: string | undefined;
}

export function quoted(texts: string[], most = MOST_QUOTED): string {
  const shown = [...new Set(texts)].map((text) => text.replace(/^(.{40}).+/u, "$1…"));
  return [...shown.slice(0, most), ...(shown.length > most ? ["…"] : [])].join(" · ");
}

function sharesALine(one: string, other: string): boolean {
  const lines = new Set(one.split("\n"));
  return other.split("\n").some((line) => line.trim() !== "" && lines.has(line));
}

export function usePaste(listed: string[]): Paste {
  const t = useTranslations("classes");
  const [text, setText] = useCarried("names", "");
  const [chosen, setChosen] = useCarried<ListChoices>("namesChoices", {});
  const isTooLong = text.length > LONGEST_PASTE;
  const list = useMemo(
    () => readNameList(isTooLong ? "" : text, chosen),
    [text, chosen, isTooLong],
  );
  const checked = checkNameList(list.names, listed);
  const having = (problem: CheckedName["problem"]): string[] =>
    checked.filter((one) => one.problem === problem).map(({ name }) => name);

  function obstacle(): string | undefined {
    const [namesakes, long] = [having("namesake"), having("tooLong")];
    if (isTooLong) return t("paste.tooMuch", { limit: LONGEST_PASTE });
    if (listed.length + checked.length - having("listed").length > ROOM.mostPupils)
      return t("refusals.classFull", { limit: ROOM.mostPupils });
    if (long.length > 0)
      return t("paste.tooLong", { names: quoted(long), limit: LIMITS.playerName });
    return namesakes.length > 0 ? t("paste.namesakes", { names: quoted(namesakes) }) : undefined;
  }

  return {
    ...list,
    text,
    setText(typed) {
      // What was said of one list must not decide how the next is read.
      if (!sharesALine(text, typed)) setChosen({});
      setText(typed);
    },
    choose: (choices) => setChosen({ ...chosen, ...choices }),
    checked,
    names: having(undefined),
    obstacle: obstacle(),
  };
}
