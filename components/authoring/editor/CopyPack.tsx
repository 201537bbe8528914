import { useRouter } from "next/navigation";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useCall } from "@/components/sync/useCall";
import type { ChangeLibrary } from "@/lib/authoring/library/library";
import { useEditing } from "./useEditing";

/** Copies a starter pack into the author's library, and opens the copy. */
export function CopyPack({ changeLibrary }: { changeLibrary: ChangeLibrary }): ReactElement {
  const t = useTranslations("editor.header");
  const { quizId } = useEditing();
  const router = useRouter();
  const { call, pending, failure } = useCall("library");

  function copy(): void {
    call(() => changeLibrary({ type: "copy", quizId }), {
      onDone: ({ id }) => router.push(`/quizmaster/quiz/${id}`),
    });
  }

  return (
    <>
      <Button icon="copy" aria-disabled={pending} onClick={copy}>
        {t("copy")}
      </Button>
      {failure && <Notice tone="bad">{failure}</Notice>}
    </>
  );
}
