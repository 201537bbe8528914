"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef, useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { PlayerPicker } from "@/components/family/household/PlayerPicker";
import { Button, LinkButton } from "@/components/ui/Button";
import { useCall } from "@/components/sync/useCall";
import { classes } from "@/components/ui/classes";
import { Notice } from "@/components/ui/Notice";
import { useCarried } from "@/components/sync/upgrade";
import { useErrorInView } from "@/components/ui/useErrorInView";
import type { Result } from "@/lib/common/result";
import type { StartRefusal } from "@/lib/server/show/shows";
import type { Regular } from "@/lib/show/setup/freshness";
import { EASY_PACK_ID } from "@/lib/show/setup/general";
import { SHOW } from "@/lib/show/setup/plan";
import type { ShowPlan } from "@/lib/show/setup/plan";
import { problemsWithPlan } from "@/lib/show/setup/problems";
import type { PlanProblem } from "@/lib/show/setup/problems";
import { contenderOf, seatAgain } from "@/lib/show/setup/seating";
import type { OfferedQuiz } from "@/lib/show/setup/offered-quiz";
import { ContenderCount } from "./ContenderCount";
import { ContenderFields } from "./ContenderFields";
import { onSetupKey } from "./enter-key";
import { LanguageNotices } from "./LanguageNotices";
import { QuizSelect } from "./QuizSelect";
import { SeatNotices } from "./SeatNotices";
import styles from "./SetupForm.module.css";
import { SetupOptions } from "./SetupOptions";
import { ShareNotices, sharesOf } from "./ShareNotices";
import { useSeats } from "./useSeats";

export interface SetupProps {
  quizzes: OfferedQuiz[];
  regulars: Regular[];
  firstPlan: ShowPlan;
  /** The show that "Play again" was pressed on. */
  againId: string | undefined;
  /** The special subject that "Play this" was pressed on. */
  wantedQuizId: string | undefined;
  /** The address asked for a quiz that this visitor cannot play. */
  unavailable: boolean;
  /** This device's shows that can be carried on, the latest first. */
  unfinished: { id: string; names: string[] }[];
  start: (plan: ShowPlan, againId?: string) => Promise<Result<string, StartRefusal>>;
}

export function SetupForm(props: SetupProps & { onInstructions: () => void }): ReactElement {
  const { quizzes, regulars, firstPlan, wantedQuizId, unavailable, unfinished, start } = props;
  const t = useTranslations();
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const [chosenGeneralId, setGeneralQuizId] = useCarried<string | undefined>("general", undefined);
  const generalQuizId = chosenGeneralId ?? firstPlan.generalQuizId;
  const scene = { quizzes, regulars, locale: useLocale(), generalQuizId, wantedQuizId };
  const returning = firstPlan.contenders.map((contender) => seatAgain(contender, quizzes));
  const { seats, ...seating } = useSeats(returning.length > 0 ? returning : [{ name: "" }], scene);
  const [openSeat, setOpenSeat] = useState<number>();
  const [options, setOptions] = useCarried("options", {
    seconds: String(firstPlan.seconds),
    marking: firstPlan.marking,
    withMaster: firstPlan.withMaster ?? false,
  });
  const [offered, setOffered] = useState<SetupProps["unfinished"][number]>();
  const [tries, setTries] = useState(0);
  const { call, pending: starting, failure, forget } = useCall("setup");

  // Starting may refresh this page, which must not then offer to continue the new show.
  const latest = starting ? offered : unfinished[0];
  const plan: ShowPlan = {
    contenders: seats.map((seat, at) =>
      contenderOf(seat, t("setup.contender", { number: at + 1 }), scene),
    ),
    generalQuizId,
    seconds: Number(options.seconds),
    marking: options.marking,
    ...(options.withMaster && { withMaster: true }),
  };
  const problems = problemsWithPlan(plan);
  const easy = quizzes.find(({ id }) => id === EASY_PACK_ID);
  const eased = plan.contenders
    .filter((one) => one.generalQuizId === EASY_PACK_ID)
    .map(({ name }) => name);
  const shares = sharesOf(plan, quizzes);
  const errorFor = (field: PlanProblem["field"], seat?: number): string | undefined => {
    const problem = problems.find((one) => one.field === field && one.seat === seat);
    return tries > 0 && problem ? t(`setup.refusals.${problem.code}`, problem.values) : undefined;
  };

  useEffect(() => {
    // On a touch screen, a keyboard that nobody asked for would cover the form.
    if (matchMedia("(pointer: coarse)").matches) return;
    form.current?.querySelector<HTMLElement>("[name=contender]")?.focus();
  }, []);

  useErrorInView(form, failure ?? tries);

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    setTries(tries + 1);
    forget();
    if (problems.some(({ field }) => field === "seconds")) {
      form.current?.querySelector("details")?.setAttribute("open", "");
    }
    setOpenSeat(problems.find(({ field }) => field === "age")?.seat ?? openSeat);
    if (problems.length > 0 || shares.some(({ share }) => share === 0)) return;
    setOffered(latest);
    call(() => start(plan, props.againId), { onDone: (playId) => router.push(`/show/${playId}`) });
  };

  return (
    <form
      ref={form}
      className={classes(styles.form, regulars.length > 0 && styles.steady)}
      onSubmit={submit}
      onKeyDown={onSetupKey}
    >
      {latest && (
        <div className={styles.unfinished}>
          <p>{t("setup.unfinished")}</p>
          <LinkButton href={`/show/${latest.id}`} icon="play">
            {t("setup.carryOn", { names: latest.names.join(", ") })}
          </LinkButton>
        </div>
      )}
      <div className={styles.head}>
        <h1>{t("setup.heading")}</h1>
        <ContenderCount count={seats.length} onChange={seating.setCount} />
      </div>
      {unavailable && <Notice tone="warn">{t("setup.unavailable")}</Notice>}
      <PlayerPicker
        label={t("setup.regulars")}
        members={regulars}
        chosenIds={seats.map(({ regular }) => regular?.playerId)}
        onPick={seating.pick}
      />
      {seating.isFull && (
        <Notice tone="warn">{t("setup.full", { most: SHOW.mostContenders })}</Notice>
      )}

      {seats.map((seat, at) => (
        <ContenderFields
          key={at}
          number={at + 1}
          seat={seat}
          quizzes={quizzes}
          isOpen={openSeat === at}
          errorFor={(field) => errorFor(field, at)}
          onToggle={() => setOpenSeat(openSeat === at ? undefined : at)}
          onRename={(name) => seating.rename(at, name)}
          onChange={(changes) => seating.change(at, changes)}
        />
      ))}

      <div className={styles.shared}>
        <QuizSelect
          kind="general"
          hint={
            easy && eased.length > 0 && generalQuizId !== easy.id
              ? t("setup.easierInstead", { names: eased.join(", "), quiz: easy.name })
              : undefined
          }
          quizzes={quizzes}
          regulars={seats.flatMap(
            (seat) => (seat.generalQuizId === generalQuizId && seat.regular) || [],
          )}
          value={generalQuizId}
          onChange={setGeneralQuizId}
        />
        <SetupOptions options={options} secondsError={errorFor("seconds")} onChange={setOptions} />
      </div>
      <ShareNotices shares={shares} />
      <LanguageNotices seats={seats} quizzes={quizzes} />
      <SeatNotices
        withMaster={options.withMaster}
        seats={seats}
        names={plan.contenders.map(({ name }) => name)}
        quizzes={quizzes}
      />
      {failure && <Notice tone="bad">{failure}</Notice>}

      <div className={styles.buttons}>
        <Button type="submit" tone="primary" large aria-disabled={starting}>
          {t(starting ? "setup.starting" : "setup.start")}
        </Button>
        <Button tone="quiet" onClick={props.onInstructions}>
          {t("setup.instructions.title")}
        </Button>
        <LinkButton href="/practice" tone="quiet">
          {t("setup.practise")}
        </LinkButton>
      </div>
    </form>
  );
}
