"use client";

import { useEffect, useRef } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { DraftsWait } from "@/components/authoring/DraftsWait";
import { planName } from "@/components/spacemaths/plan-name";
import { AuthorPage } from "@/components/ui/AuthorPage";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Notice } from "@/components/ui/Notice";
import { deviceTimeZone } from "@/components/ui/time-zone";
import { useHydrated } from "@/components/ui/useHydrated";
import { isTogether, missionOf, planOf, whenOf } from "@/lib/school/opening/draft";
import type { RoomDraft } from "@/lib/school/opening/draft";
import { ROOMS_PATH } from "@/lib/school/opening/opening";
import type { Opening, RoomAction } from "@/lib/school/opening/opening";
import type { ListedClass } from "@/lib/server/school/classes/classes";
import type { OfferedQuiz } from "@/lib/server/school/opening/offered-quizzes";
import { usualGameName } from "@/lib/together/naming";
import { ClassField } from "./ClassField";
import { MoreOptions } from "./MoreOptions";
import styles from "./RoomForm.module.css";
import shared from "@/components/school/room/Rooms.module.css";
import { RoomWarnings } from "./RoomWarnings";
import { fieldOf, useDrafting } from "./useDrafting";
import type { Drafting } from "./useDrafting";
import { useCall } from "@/components/sync/useCall";
import { WayCards } from "./WayCards";
import { WhatFields } from "./WhatFields";
import { WhenFields } from "./WhenFields";

interface Props {
  first: RoomDraft;
  /** A quiz that was asked for is deleted or empty. */
  hasLostQuiz: boolean;
  /** The link or another room has said how to run it, so the quizzes do not decide that. */
  isWayChosen: boolean;
  replaces: string | undefined;
  quizzes: OfferedQuiz[];
  classes: ListedClass[];
  /** Whether the server can be reached from pupils' homes. */
  isPublic: boolean;
  open: RoomAction<Opening>;
  makePrivate: RoomAction<string>;
}

export function RoomForm(props: Props): ReactElement {
  const { first, quizzes, replaces } = props;
  const t = useTranslations("rooms.form");
  const common = useTranslations("common");
  const spacemaths = useTranslations("spacemaths");
  const together = useTranslations("togetherOptions");
  const hydrated = useHydrated();
  const form = useRef<HTMLFormElement>(null);
  const { call, pending, failure, refusal, forget } = useCall("rooms");
  const { draft, set, picked, stock } = useDrafting(first, quizzes, props.isWayChosen);
  const drafting: Drafting = {
    draft,
    picked,
    stock,
    set: (changes) => {
      forget();
      set(changes);
    },
    errorAt: (field) => (refusal && fieldOf(refusal) === field ? failure : undefined),
  };
  const mission = missionOf(draft);
  const when = whenOf(draft);
  const quizName = isTogether(draft)
    ? usualGameName(picked, together("usualName"))
    : picked[0]?.name;
  const usualName = mission ? planName(mission, spacemaths) : quizName;

  useEffect(() => {
    const field = refusal && form.current?.querySelector<HTMLElement>("[aria-invalid]");
    field?.closest("details")?.setAttribute("open", "");
    field?.focus();
  }, [refusal]);

  function send(replaced: string | undefined): void {
    const plan = planOf(
      { ...draft, name: draft.name.trim() || (usualName ?? "") },
      stock,
      deviceTimeZone(),
    );
    call(async () =>
      plan.ok ? props.open({ plan: plan.value, replaces: replaced }) : plan.refusal,
    );
  }

  function onSubmit(event: FormEvent): void {
    event.preventDefault();
    send(replaces);
  }

  return (
    <AuthorPage className={classes(shared.page, styles.page)}>
      <header className={shared.header}>
        <h1>{t(replaces ? "changeTitle" : "title")}</h1>
      </header>
      {props.hasLostQuiz && <Notice tone="warn">{t("lostQuiz")}</Notice>}
      {!mission && <DraftsWait quizzes={quizzes.filter(({ id }) => draft.quizIds.includes(id))} />}
      <form ref={form} className={shared.stack} noValidate onSubmit={onSubmit}>
        {/* A choice that was made before the script ran would be shown, and not sent. */}
        <fieldset disabled={!hydrated} className={classes(shared.card, styles.sheet)}>
          <div className={styles.what}>
            <WhatFields {...drafting} quizzes={quizzes} />
          </div>
          {draft.subject === "quiz" && <WayCards {...drafting} />}
          <WhenFields
            {...drafting}
            classField={
              <ClassField
                classes={props.classes}
                classId={draft.classId}
                error={drafting.errorAt("classId")}
                onChange={(classId) => drafting.set({ classId })}
              />
            }
          />
          <MoreOptions {...drafting} usualName={usualName} />
        </fieldset>
        <RoomWarnings
          quizzes={mission || when === "paper" ? [] : picked}
          mission={mission}
          isLocalHomework={when === "homework" && !props.isPublic}
          homeworkFor={when === "homework" ? draft.classId : undefined}
          makePrivate={props.makePrivate}
        />
        <div className={styles.submit}>
          {refusal && !fieldOf(refusal) && <Notice tone="bad">{failure}</Notice>}
          {replaces && !refusal && <p className={shared.aside}>{t("changeHint")}</p>}
          {refusal?.code === "alreadyJoined" && (
            <Button onClick={() => send(undefined)}>{t("openAnother")}</Button>
          )}
          <LinkButton tone="quiet" href={replaces ? `${ROOMS_PATH}/${replaces}` : ROOMS_PATH}>
            {common("cancel")}
          </LinkButton>
          <Button type="submit" tone="primary" large disabled={!hydrated} aria-disabled={pending}>
            {t(when === "paper" ? "enterMarks" : replaces ? "save" : "submit")}
          </Button>
        </div>
      </form>
    </AuthorPage>
  );
}
