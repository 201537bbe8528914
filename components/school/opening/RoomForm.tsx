"use client";

import { useEffect, useRef } from "react";
import type { FormEvent, ReactElement, ReactNode } from "react";
import { useTranslations } from "use-intl";
import { planName } from "@/components/spacemaths/plan-name";
import { AuthorPage } from "@/components/ui/AuthorPage";
import { Button, LinkButton } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { SelectField, TextField } from "@/components/ui/Field";
import { Link } from "@/components/ui/Link";
import { Notice } from "@/components/ui/Notice";
import { deviceTimeZone } from "@/components/ui/time-zone";
import { useHydrated } from "@/components/ui/useHydrated";
import { missionOf, planOf } from "@/lib/school/opening/draft";
import type { RoomDraft } from "@/lib/school/opening/draft";
import { ROOMS_PATH } from "@/lib/school/opening/opening";
import type { Opening, RoomAction } from "@/lib/school/opening/opening";
import type { ListedClass } from "@/lib/server/school/classes/classes";
import type { StoredQuiz } from "@/lib/server/quiz/quizzes";
import { HowFields } from "./HowFields";
import styles from "./RoomForm.module.css";
import shared from "@/components/school/room/Rooms.module.css";
import { RoomWarnings } from "./RoomWarnings";
import { fieldOf, useDrafting } from "./useDrafting";
import type { Drafting } from "./useDrafting";
import { useCall } from "@/components/sync/useCall";
import { WhatFields } from "./WhatFields";
import { WhenFields } from "./WhenFields";

interface Props {
  first: RoomDraft;
  /** A quiz that was asked for is deleted or empty. */
  hasLostQuiz: boolean;
  replaces: string | undefined;
  quizzes: StoredQuiz[];
  classes: ListedClass[];
  /** Whether the server can be reached from pupils' homes. */
  isPublic: boolean;
  open: RoomAction<Opening>;
  makePrivate: RoomAction<string>;
}

function Part({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <section className={classes(shared.card, shared.stack)}>
      <h2>{title}</h2>
      {children}
    </section>
  );
}

export function RoomForm(props: Props): ReactElement {
  const { first, quizzes, replaces } = props;
  const t = useTranslations("rooms.form");
  const common = useTranslations("common");
  const spacemaths = useTranslations("spacemaths");
  const hydrated = useHydrated();
  const form = useRef<HTMLFormElement>(null);
  const { call, pending, failure, refusal, forget } = useCall("rooms");
  const { draft, set } = useDrafting(first, quizzes);
  const drafting: Drafting = {
    draft,
    set: (changes) => {
      forget();
      set(changes);
    },
    errorAt: (field) => (refusal && fieldOf(refusal) === field ? failure : undefined),
  };
  const mission = missionOf(draft);
  const chosen = draft.quizIds.flatMap((quizId) => quizzes.filter(({ id }) => id === quizId));
  const usualName = mission ? planName(mission, spacemaths) : chosen[0]?.name;

  useEffect(() => {
    if (refusal) form.current?.querySelector<HTMLElement>("[aria-invalid]")?.focus();
  }, [refusal]);

  function send(replaced: string | undefined): void {
    const plan = planOf(
      { ...draft, name: draft.name.trim() || (usualName ?? "") },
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
    <AuthorPage className={shared.page}>
      <header className={shared.header}>
        <h1>{t(replaces ? "changeTitle" : "title")}</h1>
      </header>
      {props.hasLostQuiz && <Notice tone="warn">{t("lostQuiz")}</Notice>}
      <form ref={form} className={shared.stack} noValidate onSubmit={onSubmit}>
        <div className={styles.parts}>
          <Part title={t("what")}>
            <WhatFields {...drafting} quizzes={quizzes} chosen={chosen} />
          </Part>
          <Part title={t("who")}>
            <TextField
              label={t("name")}
              autoComplete="off"
              placeholder={usualName}
              value={draft.name}
              error={drafting.errorAt("name")}
              onChange={({ target }) => drafting.set({ name: target.value })}
            />
            <SelectField
              label={t("class")}
              value={draft.classId}
              hint={
                props.classes.length === 0 && (
                  <Link href="/quizmaster/classes">{t("addClass")}</Link>
                )
              }
              error={drafting.errorAt("classId")}
              onChange={({ target }) => drafting.set({ classId: target.value })}
            >
              <option value="">{t("noClass")}</option>
              {props.classes.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </SelectField>
            <WhenFields {...drafting} />
          </Part>
          <Part title={t("how")}>
            <HowFields {...drafting} />
          </Part>
        </div>
        <RoomWarnings
          quizzes={mission ? [] : chosen}
          mission={mission}
          isLocalHomework={draft.isHomework && !props.isPublic}
          homeworkFor={draft.isHomework ? draft.classId : undefined}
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
            {t(replaces ? "save" : "submit")}
          </Button>
        </div>
      </form>
    </AuthorPage>
  );
}
