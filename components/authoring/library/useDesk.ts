import { useState } from "react";
import { useTranslations } from "use-intl";
import { useCarried } from "@/components/sync/upgrade";
import { useCall } from "@/components/sync/useCall";
import type { Changed, ChangeLibrary, LibraryChange } from "@/lib/authoring/library/library";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";

export type Asking =
  | { about: "rename" | "file" | "erase"; quiz: StoredQuiz }
  | { about: "renameFolder"; folder: string };

interface News {
  tone: "good" | "bad";
  text: string;
  undo?: LibraryChange;
  /** A quiz worth going to next. */
  quizId?: string;
}

/** What the parts of the library share: the open dialog, the latest news, and making changes. */
export interface Desk {
  asking: Asking | undefined;
  ask: (asking: Asking | undefined) => void;
  news: News | undefined;
  tell: (news: News | undefined) => void;
  /** A failure is told as news, unless the caller has a field to put it beside. */
  change: (change: LibraryChange, onFailed?: (sentence: string) => void) => void;
  pending: boolean;
}

export function useDesk(changeLibrary: ChangeLibrary): Desk {
  const t = useTranslations("library.done");
  const [asking, ask] = useCarried<Asking | undefined>("libraryDialog", undefined);
  const [news, tell] = useState<News>();
  const { call, pending } = useCall("library");
  const [latest, setLatest] = useState<string>();

  function newsOf(change: LibraryChange, { id, name }: Changed): News {
    const key = change.type === "setOpen" ? (change.isOpen ? "open" : "private") : change.type;
    return {
      tone: "good",
      text: t(key, { name }),
      undo: change.type === "bin" ? { type: "restore", quizId: change.quizId } : undefined,
      quizId: change.type === "copy" ? id : undefined,
    };
  }

  const change: Desk["change"] = (wanted, onFailed = (text) => tell({ tone: "bad", text })) => {
    setLatest(JSON.stringify(wanted));
    call(() => changeLibrary(wanted), {
      // Pressing again while the server is slow must not make a second copy.
      mayOverlap: JSON.stringify(wanted) !== latest,
      onDone(changed) {
        ask((open) => (open === asking ? undefined : open));
        tell(newsOf(wanted, changed));
      },
      onRefused: (_, sentence) => onFailed(sentence),
    });
  };

  return { asking, ask, news, tell, change, pending };
}
