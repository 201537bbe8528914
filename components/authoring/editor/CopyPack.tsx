import { useRouter } from "next/navigation";
import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useErrand } from "@/components/sync/useErrand";
import type { ChangeLibrary } from "@/lib/authoring/library/library";
import { useEditing } from "./useEditing";

/** Copies a starter pack into the author's library, and opens the copy. */
export function CopyPack({ changeLibrary }: { changeLibrary: ChangeLibrary }): ReactElement {
  const t = useTranslations("editor.header");
  const { quizId } = useEditing();
  const router = useRouter();
  const { send, pending } = useErrand("library");
  const [error, setError] = useState<string>();

  function copy(): void {
    if (pending) return;
    send(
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
