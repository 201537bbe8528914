"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { LIBRARY_PATH } from "@/lib/account/next-path";
import type { Refusal } from "@/lib/game/result";
import type { ImportChoices } from "@/lib/server/imports";
import { Columns } from "./Columns";
import { FailureNotice } from "./FailureNotice";
import { Findings } from "./Findings";
import styles from "./Importer.module.css";
import { Sample } from "./Sample";
import { send, sourceOfFiles, sourceOfPaste } from "./send";
import type { Failure, Source } from "./send";
import { Sources } from "./Sources";
import { StoreForm } from "./StoreForm";
import { usePreview } from "./usePreview";
import type { Draft } from "./usePreview";

/** On a phone the preview of a file would otherwise appear below the fold, unnoticed. */
function bringIntoView(preview: HTMLElement | null): void {
  preview?.firstElementChild?.scrollIntoView({ block: "nearest" });
}

/** `into` is the id of a quiz to add to. */
export function Importer({ into }: { into?: string }): ReactElement {
  const t = useTranslations("transfer");
  const router = useRouter();
  const [draft, setDraft] = useState<Draft>();
  const [name, setName] = useState<string>();
  const [failure, setFailure] = useState<Refusal<Failure>>();
  const [isStoring, setStoring] = useState(false);
  const { result, isStale } = usePreview(draft);
  const preview = result?.ok ? result.value : undefined;

  function begin(source: Source | undefined, choices: ImportChoices = {}): void {
    setFailure(undefined);
    setDraft(source && { source, choices: { ...choices, into } });
  }

  async function openFiles(files: File[]): Promise<void> {
    const source = await sourceOfFiles(files);
    begin(source.ok ? source.value : undefined);
    setName(undefined);
    if (!source.ok) setFailure(source.refusal);
  }

  function paste(text: string, isNew: boolean): void {
    // Mending one row in the box must not undo what was said about the columns.
    const kept = isNew || draft?.source.fileName !== undefined ? {} : draft?.choices;
    begin(text.trim() === "" ? undefined : sourceOfPaste(text), kept);
  }

  function choose(changes: ImportChoices): void {
    begin(draft?.source, { ...draft?.choices, ...changes });
  }

  async function store(): Promise<void> {
    if (!draft || isStoring) return;
    setStoring(true);
    setFailure(undefined);
    const { source, choices } = draft;
    const stored = await send<string[]>(source.importId, source, { ...choices, name });
    if (stored.ok) {
      const [first, second] = stored.value;
      router.push(second ? LIBRARY_PATH : `/quizmaster/quiz/${first}`);
    } else {
      setFailure(stored.refusal);
      setStoring(false);
    }
  }

  return (
    <>
      <Sources fileName={draft?.source.fileName} onFiles={openFiles} onPaste={paste} />
      <p role="status" className={preview ? "spoken" : styles.status}>
        {isStale ? t("reading") : preview && t("found", { count: preview.count })}
      </p>
      {failure && !preview && <FailureNotice failure={failure} />}
      {result && !result.ok && !isStale && (
        <FailureNotice failure={result.refusal} onRetry={() => choose({})} />
      )}
      {draft && preview && (
        <section
          ref={draft.source.fileName ? bringIntoView : undefined}
          aria-label={t("preview")}
          aria-busy={isStale}
          className={classes(styles.preview, isStale && styles.stale)}
        >
          <StoreForm
            preview={preview}
            isAdding={into !== undefined}
            name={name}
            onName={setName}
            isStale={isStale}
            isStoring={isStoring}
            onStore={store}
          />
          {failure && <FailureNotice failure={failure} />}
          <Findings preview={preview} choices={draft.choices} onChoose={choose} />
          {preview.table && (
            <Columns table={preview.table} choices={draft.choices} onChoose={choose} />
          )}
          {preview.count > 0 && <Sample preview={preview} />}
        </section>
      )}
    </>
  );
}
