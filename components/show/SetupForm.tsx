"use client";

import { useRouter } from "next/navigation";
import { useEffect, useRef, useState, useTransition } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button, LinkButton } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import type { Result } from "@/lib/game/result";
import { tidyLine } from "@/lib/quiz/text";
import type { StartRefusal } from "@/lib/server/shows";
import { SHOW } from "@/lib/show/plan";
import type { ShowPlan } from "@/lib/show/plan";
import { problemsWithPlan } from "@/lib/show/problems";
import type { PlanProblem } from "@/lib/show/problems";
import type { OfferedQuiz } from "@/lib/show/usual-plan";
import { ContenderFields } from "./ContenderFields";
import { onSetupKey } from "./enter-key";
import { LanguageNotices } from "./LanguageNotices";
import { QuizSelect } from "./QuizSelect";
import styles from "./SetupForm.module.css";
import { SetupOptions } from "./SetupOptions";
import { ShareNotices, smallShares } from "./ShareNotices";

export interface SetupProps {
  quizzes: OfferedQuiz[];
  firstPlan: ShowPlan;
  /** The address asked for a quiz that this visitor cannot play. */
  unavailable: boolean;
  /** This device's shows that can be carried on, the latest first. */
  unfinished: { id: string; names: string[] }[];
  start: (plan: ShowPlan) => Promise<Result<string, StartRefusal>>;
}

const COUNTS = Array.from({ length: SHOW.mostContenders }, (_, index) => index + 1);

export function SetupForm(props: SetupProps & { onInstructions: () => void }): ReactElement {
  const { quizzes, firstPlan, unavailable, unfinished, start, onInstructions } = props;
  const t = useTranslations();
  const router = useRouter();
  const form = useRef<HTMLFormElement>(null);
  const [count, setCount] = useState(firstPlan.contenders.length);
  // Seats beyond the count keep what was typed, in case the count goes up again.
  const [seats, setSeats] = useState(firstPlan.contenders);
  const [generalQuizId, setGeneralQuizId] = useState(firstPlan.generalQuizId);
  const [options, setOptions] = useState({
    seconds: String(firstPlan.seconds),
    marking: firstPlan.marking,
  });
  const [offered, setOffered] = useState<SetupProps["unfinished"][number]>();
  const [tried, setTried] = useState(false);
  const [failure, setFailure] = useState<string>();
  const [starting, startTransition] = useTransition();

  // Starting can serve this page afresh, and the new show is not one to go back to.
  const latest = starting ? offered : unfinished[0];
  const plan: ShowPlan = {
    contenders: seats.slice(0, count).map(({ name, occupation, quizId }, seat) => ({
      name: tidyLine(name) || t("setup.contender", { number: seat + 1 }),
      occupation: tidyLine(occupation),
      quizId,
    })),
    generalQuizId,
    seconds: Number(options.seconds),
    marking: options.marking,
  };
  const problems = problemsWithPlan(plan);
  const shares = smallShares(plan, quizzes);
  const errorFor = (field: PlanProblem["field"], seat?: number): string | undefined => {
    const problem = problems.find((one) => one.field === field && one.seat === seat);
    return tried && problem ? t(`setup.problems.${problem.code}`, problem.values) : undefined;
  };

  useEffect(() => {
    // On a touch screen, a keyboard that nobody asked for would cover the form.
    if (matchMedia("(pointer: coarse)").matches) return;
    form.current?.querySelector<HTMLElement>("[name=contender]")?.focus();
  }, []);

  const changeCount = (wanted: number): void => {
    const newcomer = { name: "", occupation: "", quizId: seats[0]?.quizId ?? "" };
    setSeats(COUNTS.slice(0, Math.max(wanted, seats.length)).map((_, at) => seats[at] ?? newcomer));
    setCount(wanted);
  };

  const submit = (event: FormEvent): void => {
    event.preventDefault();
    setTried(true);
    setFailure(undefined);
    if (problems.some(({ field }) => field === "seconds")) {
      form.current?.querySelector("details")?.setAttribute("open", "");
    }
    if (starting || problems.length > 0 || shares.some(({ share }) => share === 0)) return;
    setOffered(latest);
    startTransition(async () => {
      const started = await start(plan).catch(() => undefined);
      if (!started) setFailure(t("common.unreachable"));
      else if (started.ok) startTransition(() => router.push(`/show/${started.value}`));
      else setFailure(t(`setup.problems.${started.refusal.code}`, started.refusal.values));
    });
  };

  return (
    <form ref={form} className={styles.form} onSubmit={submit} onKeyDown={onSetupKey}>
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
        <div role="radiogroup" aria-labelledby="how-many" className={styles.counts}>
          <span id="how-many">{t("setup.howMany")}</span>
          {COUNTS.map((number) => (
            <label key={number}>
              <input
                type="radio"
                name="count"
                checked={number === count}
                onChange={() => changeCount(number)}
              />
              {number}
            </label>
          ))}
        </div>
      </div>
      {unavailable && <Notice tone="warn">{t("setup.unavailable")}</Notice>}

      {seats.slice(0, count).map((contender, seat) => (
        <ContenderFields
          key={seat}
          seat={seat}
          contender={contender}
          quizzes={quizzes}
          errorFor={(field) => errorFor(field, seat)}
          onChange={(changed) => setSeats(seats.with(seat, changed))}
        />
      ))}

      <div className={styles.shared}>
        <QuizSelect
          kind="general"
          quizzes={quizzes}
          value={generalQuizId}
          onChange={setGeneralQuizId}
        />
        <SetupOptions options={options} secondsError={errorFor("seconds")} onChange={setOptions} />
      </div>
      <ShareNotices shares={shares} />
      <LanguageNotices plan={plan} quizzes={quizzes} />
      {failure && <Notice tone="bad">{failure}</Notice>}

      <div className={styles.buttons}>
        <Button type="submit" tone="primary" large aria-disabled={starting}>
          {t(starting ? "setup.starting" : "setup.start")}
        </Button>
        <Button tone="quiet" onClick={onInstructions}>
          {t("setup.instructions.title")}
        </Button>
      </div>
    </form>
  );
}
