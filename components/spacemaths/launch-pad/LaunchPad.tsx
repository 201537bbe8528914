"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useLocale, useTranslations } from "use-intl";
import { say } from "@/components/play/sound/speech";
import { useGuarded } from "@/components/play/input/useGuarded";
import { useCall } from "@/components/sync/useCall";
import { useSpoken } from "@/components/play/sound/useSpoken";
import { PlayerPicker } from "@/components/family/household/PlayerPicker";
import { Button, LinkButton } from "@/components/ui/Button";
import { SelectField, TextField, UNASSISTED } from "@/components/ui/Field";
import { Icon } from "@/components/ui/Icon";
import { Notice } from "@/components/ui/Notice";
import type { Member } from "@/lib/family/household/member";
import { LIMITS } from "@/lib/quiz/limits";
import { writeOp, writeSum } from "@/lib/spacemaths/notation";
import { inStep, memberAs, nextPilot, OLDEST_PILOT } from "@/lib/spacemaths/pilot";
import type { Pilot } from "@/lib/spacemaths/pilot";
import { ALL_LEVELS, lengthOf } from "@/lib/spacemaths/plan";
import type { Plan } from "@/lib/spacemaths/plan";
import { levelForAge, LEVELS } from "@/lib/spacemaths/sums";
import type { Level } from "@/lib/spacemaths/sums";
import { Cake, Rocket } from "@/components/spacemaths/Art";
import { Choices } from "./Choices";
import styles from "./LaunchPad.module.css";
import { factsAddress, usePilot } from "@/components/spacemaths/pilot";
import type { Launch } from "@/components/spacemaths/pilot";
import { Practice } from "./Practice";
import { Space } from "@/components/spacemaths/Space";
import { useGamepadFocus } from "@/components/spacemaths/useGamepadFocus";

const AGES = [3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, OLDEST_PILOT];

export function LaunchPad({
  members,
  launch,
}: {
  members: Member[];
  launch: Launch;
}): ReactElement {
  const t = useTranslations("spacemaths");
  const common = useTranslations("common");
  const locale = useLocale();
  const [stored, store] = usePilot();
  const pilot = inStep(stored, members);
  const { age, level } = pilot;
  const seated = memberAs(pilot, members);
  const name = pilot.name || (seated?.name ?? "");
  const change = (changes: Partial<Pilot>): void => store({ ...pilot, ...changes });
  const [tappedAge, setTappedAge] = useState<number>();
  const rename = (typed: string): void => store(nextPilot(pilot, typed, tappedAge));
  const pick = (member: Member): void => {
    store(nextPilot(pilot, member === seated ? "" : member, tappedAge));
    // The tapped age now belongs to that player, and must not pass to the next.
    if (member !== seated) setTappedAge(undefined);
  };
  const [practice, setPractice] = useState<"tables" | "practice">();
  const { call, pending, failure } = useCall();
  const start = (plan: Plan): void => call(() => launch(plan, name, age));
  const question = t("start.age");
  useGamepadFocus();
  const guarded = useGuarded(practice ?? "start");
  useSpoken(question);

  const chooseAge = (chosen: number): void => {
    setTappedAge(chosen);
    change({ age: chosen, level: levelForAge(chosen) });
    if (chosen < LEVELS[3].age) say(t("start.tapRocket", { age: chosen }), locale);
  };
  const describe = (one: Level): string => {
    const { ops, least, most } = LEVELS[one];
    return t("start.levelLine", {
      level: one,
      ops: ops.map((op) => writeOp(op, locale)).join(" "),
      least,
      most,
    });
  };

  return (
    <Space back="/" bar={<h1 className={styles.title}>{t("name")}</h1>}>
      <main className={styles.pad} aria-busy={pending} {...guarded}>
        {failure && <Notice tone="bad">{failure}</Notice>}
        {practice ? (
          <Practice
            kind={practice}
            level={level}
            onStart={start}
            onBack={() => setPractice(undefined)}
          />
        ) : (
          <>
            <PlayerPicker
              label={common("whoPlays")}
              members={members}
              chosenIds={[seated?.playerId]}
              onPick={pick}
              compact
            />
            <Choices
              legend={
                <>
                  <Cake /> {question}
                </>
              }
              values={AGES}
              chosen={[age]}
              write={(one) => (one === AGES.at(-1) ? `${one}+` : String(one))}
              onPress={chooseAge}
            />
            <div className={styles.ways}>
              <button type="button" onClick={() => start({ kind: "mission", level })}>
                <Rocket className={styles.rocket} />
                <strong>
                  <Icon name="play" /> {t("start.mission")}
                </strong>{" "}
                <small>
                  {t("start.missionLine", { count: lengthOf({ kind: "mission", level }) })}
                </small>
              </button>
              <button type="button" onClick={() => setPractice("tables")}>
                <span className={styles.fact} aria-hidden="true">
                  {writeSum({ left: 3, op: "*", right: 4 }, locale)}
                </span>
                <strong>
                  <Icon name="play" /> {t("start.tables")}
                </strong>{" "}
                <small>{t("start.tablesLine")}</small>
              </button>
            </div>
            <div className={styles.fields}>
              <TextField
                {...UNASSISTED}
                autoCapitalize="words"
                label={t("start.name")}
                maxLength={LIMITS.playerName}
                value={name}
                onChange={(event) => rename(event.target.value)}
              />
              <SelectField
                label={t("start.level")}
                value={level}
                onChange={(event) => change({ level: ALL_LEVELS[event.target.selectedIndex] })}
              >
                {ALL_LEVELS.map((one) => (
                  <option key={one} value={one}>
                    {describe(one)}
                  </option>
                ))}
              </SelectField>
            </div>
            <div className={styles.more}>
              <Button icon="plus" onClick={() => setPractice("practice")}>
                {t("start.practice")}
              </Button>
              <LinkButton icon="check" href={factsAddress(name)}>
                {t("facts.title")}
              </LinkButton>
              <LinkButton icon="print" href="/spacemaths/worksheet">
                {t("start.worksheets")}
              </LinkButton>
            </div>
          </>
        )}
      </main>
    </Space>
  );
}
