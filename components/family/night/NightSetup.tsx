"use client";

import { useRouter } from "next/navigation";
import { useRef } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { SofaPicture } from "@/components/family/home/SofaPicture";
import { useCarried } from "@/components/sync/upgrade";
import { useCall } from "@/components/sync/useCall";
import { OptionFields } from "@/components/together/opening/OptionFields";
import { PaperWays } from "@/components/together/opening/PaperWays";
import { LinkButton } from "@/components/ui/Button";
import { SelectField } from "@/components/ui/Field";
import { Icon } from "@/components/ui/Icon";
import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import { Notice } from "@/components/ui/Notice";
import { useErrorInView } from "@/components/ui/useErrorInView";
import type { Result } from "@/lib/common/result";
import { NIGHT } from "@/lib/family/night/order";
import type { NightOrder, NightQuiz, NightRefusal } from "@/lib/family/night/order";
import { USUAL_OPTIONS, USUAL_SECONDS } from "@/lib/together/plan";
import styles from "./NightSetup.module.css";
import { Rounds } from "./Rounds";

interface Props {
  quizzes: NightQuiz[];
  /** The rounds to begin with. */
  picked: string[];
  start: (order: NightOrder) => Promise<Result<string, NightRefusal>>;
}

/** Reading a question out, its reveal and the scores. */
const SECONDS_AROUND_QUESTION = 20;
const WAYS = [
  { way: "host", icon: "speech" },
  { way: "noHost", icon: "people" },
] as const;

export function NightSetup({ quizzes, picked, start }: Props): ReactElement {
  const t = useTranslations();
  const router = useRouter();
  const { call, pending, failure } = useCall("night");
  const [quizIds, setQuizIds] = useCarried("rounds", picked);
  const [count, setCount] = useCarried<number>("perRound", NIGHT.perRound);
  const [options, setOptions] = useCarried("options", USUAL_OPTIONS);
  const main = useRef<HTMLElement>(null);
  useErrorInView(main, failure);

  const chosen = quizzes.filter(({ id }) => quizIds.includes(id));
  const total = chosen.reduce(
    (sum, { id, questionCount }) =>
      sum + Math.min(questionCount, count * quizIds.filter((one) => one === id).length),
    0,
  );
  const seconds = total * ((options.seconds ?? USUAL_SECONDS) + SECONDS_AROUND_QUESTION);
  const begin = (hasHost: boolean): void =>
    call(() => start({ quizIds, count, options: { ...options, hasHost } }), {
      onDone: (roomId) => router.push(`/together/${roomId}`),
    });

  return (
    <div className={styles.page}>
      <nav className={styles.tools}>
        <LinkButton href="/" tone="quiet" icon="home" aria-label={t("common.home")} />
        <LanguageSwitch />
      </nav>
      <main ref={main} className={styles.main} aria-busy={pending}>
        <header className={styles.head}>
          <h1>{t("night.title")}</h1>
          <p>{t("night.line")}</p>
          <SofaPicture className={styles.picture} />
        </header>
        {quizzes.length === 0 ? (
          <Notice tone="warn">{t("night.noQuizzes")}</Notice>
        ) : (
          <>
            <section className={styles.tonight} aria-labelledby="rounds">
              <h2 id="rounds">{t("night.rounds")}</h2>
              <p>{t("night.length", { count: total, minutes: Math.ceil(seconds / 60) })}</p>
              <Rounds quizzes={quizzes} quizIds={quizIds} perRound={count} onChange={setQuizIds} />
            </section>
            <details className={styles.options}>
              <summary>{t("night.options")}</summary>
              <SelectField
                label={t("night.perRound")}
                value={count}
                onChange={({ target }) => setCount(Number(target.value))}
              >
                {NIGHT.lengths.map((length) => (
                  <option key={length}>{length}</option>
                ))}
              </SelectField>
              <OptionFields options={options} onChange={setOptions} without={["noHost"]} />
            </details>
            <div className={styles.start} role="group" aria-label={t("night.start")}>
              {failure && <Notice tone="bad">{failure}</Notice>}
              {WAYS.map(({ way, icon }) => (
                <button
                  key={way}
                  type="button"
                  aria-disabled={pending}
                  onClick={() => begin(way === "host")}
                >
                  <Icon name={icon} />
                  <strong>{t(`night.${way}.name`)}</strong> <small>{t(`night.${way}.line`)}</small>
                </button>
              ))}
            </div>
            {chosen.length > 0 && chosen.every(({ mayPrint }) => mayPrint) && (
              <p className={styles.paper}>
                <PaperWays quizIds={[...new Set(quizIds)]} holdsReveals={options.holdsReveals} />
              </p>
            )}
          </>
        )}
      </main>
    </div>
  );
}
