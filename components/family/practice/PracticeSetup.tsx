"use client";

import { useRef, useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { PlayerPicker } from "@/components/family/household/PlayerPicker";
import { LinkButton } from "@/components/ui/Button";
import { TextField, Tick } from "@/components/ui/Field";
import { LanguageSwitch } from "@/components/ui/LanguageSwitch";
import { Notice } from "@/components/ui/Notice";
import { useCarried } from "@/components/sync/upgrade";
import { useErrorInView } from "@/components/ui/useErrorInView";
import { usualHelps } from "@/lib/family/household/member";
import type { Help } from "@/lib/family/household/member";
import { PRACTICE_HELPS } from "@/lib/family/practice/order";
import type { Learner, PracticeQuiz } from "@/lib/family/practice/order";
import { LIMITS } from "@/lib/quiz/limits";
import { foldText, isLongerThan, tidyLine } from "@/lib/quiz/text";
import { CardsPicture } from "./CardsPicture";
import { MissedPile } from "./MissedPile";
import { QuizShelf } from "./QuizShelf";
import styles from "./Setup.module.css";
import { useStarting } from "./useStarting";
import type { StartPractice } from "./useStarting";

interface Props {
  learners: Learner[];
  firstPlayerId: string | undefined;
  quizzes: PracticeQuiz[];
  /** The quiz that the address asked for. */
  wantedId: string | undefined;
  /** This device's sittings that can be carried on, the latest first. */
  unfinished: { id: string; names: string[] }[];
  start: StartPractice;
}

export function PracticeSetup(props: Props): ReactElement {
  const { learners, firstPlayerId, quizzes, wantedId, start } = props;
  const t = useTranslations();
  const { begin, isStarting, failure } = useStarting(start);
  const onlyOne = learners.length === 1 ? learners[0]?.playerId : undefined;
  const [pickedId, setPickedId] = useCarried("player", firstPlayerId ?? onlyOne);
  const [name, setName] = useCarried("name", "");
  const [ticked, setTicked] = useState<Help[]>();
  // Starting may refresh this page, which must not then offer to continue the new sitting.
  const [offered, setOffered] = useState(props.unfinished);
  const unfinished = isStarting ? offered : props.unfinished;
  const main = useRef<HTMLElement>(null);
  useErrorInView(main, failure);

  const typed = tidyLine(name);
  const learner = learners.find((one) =>
    typed ? foldText(one.name) === foldText(typed) : one.playerId === pickedId,
  );
  const helps = ticked ?? (learner ? usualHelps(learner) : []);
  const pick = (playerId: string | undefined, newName: string): void => {
    if (playerId || learner) setTicked(undefined);
    setPickedId(playerId);
    setName(newName);
  };
  const practise = (quizId: string | null): void => {
    setOffered(unfinished);
    begin({ who: learner ? { playerId: learner.playerId } : { name: typed }, quizId, helps });
  };

  return (
    <div className={styles.page}>
      <nav className={styles.tools}>
        <LinkButton href="/" tone="quiet" icon="home" aria-label={t("common.home")} />
        <LanguageSwitch />
      </nav>
      <main ref={main} className={styles.main} aria-busy={isStarting}>
        <header className={styles.head}>
          <h1>{t("practice.title")}</h1>
          <p>{t("practice.line")}</p>
          <CardsPicture className={styles.picture} />
        </header>
        {unfinished.length > 0 && (
          <div className={styles.unfinished}>
            {unfinished.map(({ id, names: [who] }) => (
              <LinkButton key={id} href={`/practice/${id}`} icon="play">
                {t("practice.carryOn", { name: who ?? "", named: String(who !== undefined) })}
              </LinkButton>
            ))}
          </div>
        )}

        <section className={styles.who} aria-labelledby="who">
          <h2 id="who">{t("practice.who")}</h2>
          <PlayerPicker
            members={learners}
            chosenIds={[learner?.playerId]}
            onPick={({ playerId }) =>
              pick(playerId === learner?.playerId ? undefined : playerId, "")
            }
          />
          <TextField
            className={styles.name}
            label={t(learners.length > 0 ? "practice.otherName" : "practice.name")}
            hint={!learner && t("practice.nameHint")}
            error={
              isLongerThan(typed, LIMITS.playerName) &&
              t("practice.refusals.nameTooLong", { limit: LIMITS.playerName })
            }
            autoComplete="off"
            value={name}
            onChange={(event) => pick(undefined, event.target.value)}
          />
          <details className={styles.helps}>
            <summary>{t("practice.options")}</summary>
            {PRACTICE_HELPS.map((help) => (
              <Tick
                key={help}
                label={t(`practice.helps.${help}`)}
                checked={helps.includes(help)}
                onChange={({ target }) =>
                  setTicked(target.checked ? [...helps, help] : helps.filter((one) => one !== help))
                }
              />
            ))}
          </details>
        </section>

        {learner && <MissedPile learner={learner} onStart={() => practise(null)} />}
        {wantedId !== undefined && !quizzes.some(({ id }) => id === wantedId) && (
          <Notice tone="warn">{t("practice.refusals.quizGone")}</Notice>
        )}
        <QuizShelf quizzes={quizzes} wantedId={wantedId} learner={learner} onPick={practise} />
        {failure && <Notice tone="bad">{failure}</Notice>}
      </main>
    </div>
  );
}
