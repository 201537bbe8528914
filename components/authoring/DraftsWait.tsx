"use client";

import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Link } from "@/components/ui/Link";
import { Notice } from "@/components/ui/Notice";

interface Props {
  quizzes: { id: string; name: string; draftCount: number }[];
}

/** Says which of the chosen quizzes have drafts, since those are left out. */
export function DraftsWait({ quizzes }: Props): ReactElement[] {
  const t = useTranslations("common");
  return quizzes
    .filter(({ draftCount }) => draftCount > 0)
    .map(({ id, name, draftCount }) => (
      <Notice key={id} tone="warn">
        <Link href={`/quizmaster/quiz/${id}`}>{name}</Link>:{" "}
        {t("draftsWait", { count: draftCount })}
      </Notice>
    ));
}
