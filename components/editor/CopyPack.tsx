import { useRouter } from "next/navigation";
import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useAttempt } from "@/components/library/useAttempt";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import type { ChangeLibrary } from "@/lib/library/library";
import { useEditing } from "./useEditing";

/** Copies a starter pack into the author's library, and opens the copy. */
export function CopyPack({ changeLibrary }: { changeLibrary: ChangeLibrary }): ReactElement {
  const t = useTranslations("editor.header");
  const { quizId } = useEditing();
  const router = useRouter();
  const [attempt, pending] = useAttempt();
  const [error, setError] = useState<string>();

  function copy(): void {
    if (pending) return;
    attempt(
      () => changeLibrary({ type: "copy", quizId }),
      ({ id }) => router.push(`/quizmaster/quiz/${id}`),
      setError,
    );
  }

  return (
    <>
      <Button icon="copy" aria-disabled={pending} onClick={copy}>
        {t("copy")}
      </Button>
      {error && <Notice tone="bad">{error}</Notice>}
    </>
  );
}
