"use client";

import { useRouter } from "next/navigation";
import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Notice } from "@/components/ui/Notice";
import { LIBRARY_PATH } from "@/lib/account/next-path";
import { chosenOf, toAsk, withChosen } from "@/lib/authoring/import/choices";
import type { Refusal } from "@/lib/common/result";
import type { Pages, Preview } from "@/lib/formats/preview";
import type { ReadChoices } from "@/lib/formats/reading";
import type { ImportChoices } from "@/lib/server/authoring/import/imports";
import { Ambiguities } from "./Ambiguities";
import { FailureNotice } from "./FailureNotice";
import { Findings } from "./Findings";
import styles from "./Importer.module.css";
import { forgetWork } from "./kept-work";
import type { Work } from "./kept-work";
import { LastTelling } from "./LastTelling";
import { Rows } from "./Rows";
import { send, sourceOfFiles, sourceOfPaste } from "./send";
import type { Failure, Progress, Source } from "./send";
import { Sheets } from "./Sheets";
import type { Teller } from "./SourceLines";
import { Sources } from "./Sources";
import { StoreForm } from "./StoreForm";
import { Unused } from "./Unused";
import { usePreview } from "./usePreview";
import type { Draft } from "./usePreview";
import { useWork } from "./useWork";

/** The rows of a file would otherwise lie below the fold, and on a phone all of its preview. */
function bringIntoView(preview: HTMLElement | null): void {
  preview?.scrollIntoView({ block: "nearest" });
}

interface Props {
  authorId: string;
  /** The id of a quiz to add to. */
  into?: string;
}

export function Importer({ authorId, into }: Props): ReactElement {
  const t = useTranslations("importing");
  const router = useRouter();
  const workKey = `${authorId}:${into ?? ""}`;
  const { work, isRestored, change } = useWork(workKey);
  const { draft, name, asked = [], mayBeStored = false } = work;
  const [typed, setTyped] = useState<string>();
  const [ownFailure, setFailure] = useState<Refusal<Failure>>();
  const [storing, setStoring] = useState<Progress>();
  const previewing = usePreview(draft);
  const { preview } = previewing;
  const progress = storing ?? previewing.progress;

  const content = draft?.source.content;
  const isPaste = typeof content === "string";
  const tellings = draft?.choices.tellings ?? [];
  const ambiguities = toAsk(asked, preview?.ambiguities ?? [], draft?.choices ?? {});
  const isAsking = ambiguities.some((each) => chosenOf(each, draft?.choices ?? {}) < 0);

  /** `before` is the work that the source carries on from. */
  function begin(source: Source | undefined, before: Work = {}): void {
    setFailure(undefined);
    const choices = { longQuestions: true, ...before.draft?.choices, into };
    const { name, asked } = before;
    change({ draft: source && { source, choices }, name, asked, mayBeStored: false });
  }

  async function openFiles(files: File[]): Promise<void> {
    const source = await sourceOfFiles(files);
    if (isPaste) setTyped(content);
    begin(source.ok ? source.value : undefined);
    if (!source.ok) setFailure(source.refusal);
  }

  function paste(text: string, isNew: boolean): void {
    setTyped(text);
    // Editing the pasted text must keep the author's choices about its other rows.
    begin(
      text.trim() === "" ? undefined : sourceOfPaste(text),
      isPaste && !isNew ? work : { name },
    );
  }

  function startAgain(): void {
    setTyped("");
    begin(undefined);
  }

  function revise(changes: Partial<Draft>): void {
    setFailure(undefined);
    change({ draft: draft && { ...draft, ...changes } });
  }

  const choose = (changes: ImportChoices): void =>
    revise({ choices: { ...draft?.choices, ...changes } });

  const turn = (pages: Pages): void => revise({ pages: { ...draft?.pages, ...pages } });

  function answer(chosen: ReadChoices): void {
    change({ asked: ambiguities });
    choose(withChosen(draft?.choices ?? {}, chosen));
  }

  const teller: Teller = {
    tell: (key, role) => choose({ tellings: [...tellings, { key, role }] }),
    untell: (key) => choose({ tellings: tellings.filter((each) => each.key !== key) }),
  };

  function headlineOf({ count, draftCount, doubtCount }: Preview): string {
    if (isAsking) return t("asking.headline");
    if (count === 0 && draftCount > 0) return t("drafts", { count: draftCount });
    return doubtCount > 0 ? t("foundDoubtful", { count, doubtCount }) : t("found", { count });
  }

  async function store(): Promise<void> {
    if (!draft || storing) return;
    setStoring({ step: "uploading" });
    setFailure(undefined);
    // Kept beforehand, since the page may be reloaded before the reply comes.
    change({ mayBeStored: true });
    const choices = { ...draft.choices, name };
    const stored = await send<string[]>("store", { ...draft, choices, onProgress: setStoring });
    if (stored.ok) {
      await forgetWork(workKey);
      const [first, second] = stored.value;
      router.push(second ? LIBRARY_PATH : `/quizmaster/quiz/${first}`);
    } else {
      const { code } = stored.refusal;
      change({ mayBeStored: code === "signedOut" ? mayBeStored : code === "unreachable" });
      setFailure(stored.refusal);
      setStoring(undefined);
    }
  }

  const failure = ownFailure ? (
    <FailureNotice failure={ownFailure} />
  ) : (
    previewing.failure && <FailureNotice failure={previewing.failure} onRetry={() => revise({})} />
  );
  const isLocked = storing !== undefined || mayBeStored;
  return (
    <>
      <Sources
        pasted={isPaste ? content : (typed ?? "")}
        fileName={draft?.source.fileName}
        isRead={preview !== undefined}
        refusal={!preview && !isPaste && failure}
        onFiles={openFiles}
        onPaste={paste}
      />
      {isRestored && (
        <p className={styles.restored}>
          {t("restored")}
          <Button icon="bin" disabled={storing !== undefined} onClick={startAgain}>
            {t("startAgain")}
          </Button>
        </p>
      )}
      <p role="status" className="spoken">
        {progress ? t(`steps.${progress.step}`) : preview && headlineOf(preview)}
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
          ref={isPaste || isRestored ? undefined : bringIntoView}
          aria-label={t("preview")}
          aria-busy={progress !== undefined}
          className={classes(styles.preview, progress && styles.stale)}
        >
          <StoreForm
            preview={preview}
            isAdding={into !== undefined}
            leftOutQuizzes={draft.choices.leftOutQuizzes ?? []}
            name={name}
            onName={(name) => change({ name })}
            headline={headlineOf(preview)}
            isStale={isAsking || Boolean(previewing.progress ?? previewing.failure)}
            isStoring={storing !== undefined}
            isLocked={isLocked}
            onStore={store}
          />
          {failure}
          {mayBeStored && !storing && <Notice tone="warn">{t("mayBeStored")}</Notice>}
          <fieldset className={styles.choices} disabled={isLocked}>
            <Ambiguities
              ambiguities={ambiguities}
              quizzes={preview.quizzes}
              choices={draft.choices}
              onChoose={answer}
            />
            <Findings preview={preview} choices={draft.choices} onChoose={choose} />
            <Unused preview={preview} teller={teller} onTurn={(unused) => turn({ unused })} />
            <Sheets
              hasFlaggedRows={preview.lists.flagged.total > 0}
              quizzes={preview.quizzes}
              choices={draft.choices}
              onChoose={choose}
            />
            <Rows
              preview={preview}
              choices={draft.choices}
              onChoose={choose}
              teller={teller}
              onTurn={turn}
            />
          </fieldset>
        </section>
      )}
      <LastTelling
        tellings={isLocked ? [] : tellings}
        reach={previewing.failure ? undefined : (preview?.reach ?? {})}
        isBusy={progress !== undefined}
        onChange={(changed) => choose({ tellings: changed })}
      />
    </>
  );
}
