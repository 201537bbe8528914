"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { classes } from "@/components/ui/classes";
import { Notice } from "@/components/ui/Notice";
import { LIBRARY_PATH } from "@/lib/account/next-path";
import type { Refusal } from "@/lib/common/result";
import type { ImportChoices } from "@/lib/server/authoring/import/imports";
import { FailureNotice } from "./FailureNotice";
import { Findings } from "./Findings";
import styles from "./Importer.module.css";
import { Rows } from "./Rows";
import { send, sourceOfFiles, sourceOfPaste } from "./send";
import type { Failure, Progress, Source } from "./send";
import { Sheets } from "./Sheets";
import { Sources } from "./Sources";
import { StoreForm } from "./StoreForm";
import { usePreview } from "./usePreview";
import type { Draft } from "./usePreview";

/** The rows of a file would otherwise lie below the fold, and on a phone all of its preview. */
function bringIntoView(preview: HTMLElement | null): void {
  preview?.scrollIntoView({ block: "nearest" });
}

/** `into` is the id of a quiz to add to. */
export function Importer({ into }: { into?: string }): ReactElement {
  const t = useTranslations("importing");
  const router = useRouter();
  const [draft, setDraft] = useState<Draft>();
  const [name, setName] = useState<string>();
  const [ownFailure, setFailure] = useState<Refusal<Failure>>();
  const [storing, setStoring] = useState<Progress>();
  // An import that got no reply may have been stored, and a repeat would ignore any change.
  const [mayBeStored, setMayBeStored] = useState(false);
  const previewing = usePreview(draft);
  const { preview } = previewing;
  const progress = storing ?? previewing.progress;

  function begin(source: Source | undefined, choices: ImportChoices = {}): void {
    setFailure(undefined);
    setMayBeStored(false);
    setDraft(source && { source, choices: { longQuestions: true, ...choices, into } });
  }

  async function openFiles(files: File[]): Promise<void> {
    const source = await sourceOfFiles(files);
    begin(source.ok ? source.value : undefined);
    setName(undefined);
    if (!source.ok) setFailure(source.refusal);
  }

  function paste(text: string, isNew: boolean): void {
    // Editing the pasted text must keep the author's choices about its other rows.
    const kept = isNew || draft?.source.fileName !== undefined ? {} : draft?.choices;
    begin(text.trim() === "" ? undefined : sourceOfPaste(text), kept);
  }

  function revise(changes: Partial<Draft>): void {
    setFailure(undefined);
    setDraft(draft && { ...draft, ...changes });
  }

  const choose = (changes: ImportChoices): void =>
    revise({ choices: { ...draft?.choices, ...changes } });

  async function store(): Promise<void> {
    if (!draft || storing) return;
    setStoring({ step: "uploading" });
    setFailure(undefined);
    const choices = { ...draft.choices, name };
    const stored = await send<string[]>("store", { ...draft, choices, onProgress: setStoring });
    if (stored.ok) {
      const [first, second] = stored.value;
      router.push(second ? LIBRARY_PATH : `/quizmaster/quiz/${first}`);
    } else {
      const { code } = stored.refusal;
      if (code !== "signedOut") setMayBeStored(code === "unreachable");
      setFailure(stored.refusal);
      setStoring(undefined);
    }
  }

  const failure = ownFailure ? (
    <FailureNotice failure={ownFailure} />
  ) : (
    previewing.failure && <FailureNotice failure={previewing.failure} onRetry={() => revise({})} />
  );
  const isPaste = draft !== undefined && draft.source.fileName === undefined;
  const isLocked = storing !== undefined || mayBeStored;
  return (
    <>
      <Sources
        fileName={draft?.source.fileName}
        isRead={preview !== undefined}
        refusal={!preview && !isPaste && failure}
        onFiles={openFiles}
        onPaste={paste}
      />
      <p role="status" className="spoken">
        {progress ? t(`steps.${progress.step}`) : preview && t("found", { count: preview.count })}
      </p>
      {progress && (
        <label className={styles.progress}>
          {t(`steps.${progress.step}`)}
          <progress key={progress.step} value={progress.share} />
        </label>
      )}
      {!preview && isPaste && failure}
      {draft && preview && (
        <section
          ref={isPaste ? undefined : bringIntoView}
          aria-label={t("preview")}
          aria-busy={progress !== undefined}
          className={classes(styles.preview, progress && styles.stale)}
        >
          <StoreForm
            preview={preview}
            isAdding={into !== undefined}
            leftOutQuizzes={draft.choices.leftOutQuizzes ?? []}
            name={name}
            onName={setName}
            isStale={Boolean(previewing.progress ?? previewing.failure)}
            isStoring={storing !== undefined}
            isLocked={isLocked}
            onStore={store}
          />
          {failure}
          {mayBeStored && <Notice tone="warn">{t("mayBeStored")}</Notice>}
          <fieldset className={styles.choices} disabled={isLocked}>
            <Findings preview={preview} choices={draft.choices} onChoose={choose} />
            <Sheets quizzes={preview.quizzes} choices={draft.choices} onChoose={choose} />
            <Rows
              preview={preview}
              choices={draft.choices}
              onChoose={choose}
              onTurn={(pages) => revise({ pages: { ...draft.pages, ...pages } })}
            />
          </fieldset>
        </section>
      )}
    </>
  );
}
