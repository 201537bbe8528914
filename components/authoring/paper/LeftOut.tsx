import { useSyncExternalStore } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { hasUnsavedWork } from "@/components/authoring/editor/unsaved";
import { Link } from "@/components/ui/Link";
import { Notice } from "@/components/ui/Notice";
import type { ListedQuiz } from "./WhichQuestions";

function onStorage(listener: () => void): () => void {
  window.addEventListener("storage", listener);
  return () => window.removeEventListener("storage", listener);
}

/** Says so if this browser holds a change to the quiz that the server has not got. */
export function LeftOut({ quiz: { id, name } }: { quiz: ListedQuiz }): ReactElement | null {
  const t = useTranslations("paper");
  const isUnsaved = useSyncExternalStore(
    onStorage,
    () => hasUnsavedWork(id),
    () => false,
  );
  if (!isUnsaved) return null;
  return (
    <Notice tone="warn">
      {t("unsaved", { name })} <Link href={`/quizmaster/quiz/${id}`}>{t("openQuiz")}</Link>
    </Notice>
  );
}
