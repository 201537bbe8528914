import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Written } from "@/components/quiz/Written";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Tick } from "@/components/ui/Field";
import type { AnswerGroup, Checking } from "@/lib/together/views";
import { Failure } from "./Failure";
import { MarkButtons } from "./MarkButtons";
import styles from "./Marking.module.css";
import { useHost, useHostMoves } from "./useHost";
import type { HostMoves } from "./useHost";
import { canBeHidden, mayBeShown } from "./veils";

interface RowProps {
  checking: Checking;
  group: AnswerGroup;
  number: number;
  make: HostMoves["make"];
}

function GroupRow({ checking, group, number, make }: RowProps): ReactElement {
  const t = useTranslations("togetherHost.marking");
  const { isPrivate, view } = useHost();
  const { questionId, question } = checking;
  const isShown = mayBeShown({ isPrivate, view }, checking, group);
  const isVeiled = !isShown && !isPrivate;
  const name = isVeiled ? t("veiled", { number }) : group.typed;
  const isWaiting = group.isClose && !group.isRuled;
  return (
    <li className={classes(styles.row, isWaiting && styles.waiting)}>
      <div className={styles.what}>
        <p>
          <bdi className={isVeiled ? styles.veiled : styles.typed}>
            {question.choices ? <Written text={name} /> : name}
          </bdi>{" "}
          <span className={styles.count}>{t("times", { count: group.count })}</span>{" "}
          {group.isClose && <span className={styles.tag}>{t("close")}</span>}{" "}
          {!isShown && isPrivate && <span className={styles.tag}>{t("hidden")}</span>}
        </p>
        {group.names.length > 0 && <small className={styles.names}>{group.names.join(", ")}</small>}
      </div>
      {canBeHidden(checking, group) && (
        <Button
          tone="quiet"
          icon={isShown ? "eye" : "eyeShut"}
          aria-label={t(isShown ? "hide" : "show", { name })}
          // The second click of a double one would show what the first has hidden.
          onClick={({ detail }) =>
            detail > 1 ||
            make({
              type: "showWordings",
              questionId,
              wordings: [group.wording],
              areShown: !isShown,
            })
          }
        />
      )}
      <MarkButtons
        name={name}
        marks={group.marks}
        outOf={question.marks}
        give={(marks) => make({ type: "markGroup", questionId, wording: group.wording, marks })}
      />
    </li>
  );
}

/** The answers that came from devices, in groups of the same wording. */
export function Groups({ checking }: { checking: Checking }): ReactElement {
  const t = useTranslations();
  const { view, isPrivate } = useHost();
  const { make, failure } = useHostMoves();
  const { questionId, groups, isNearest } = checking;
  const isOpen = view.screen.stage.name === "asking" && view.checking?.questionId === questionId;
  const unseen = groups
    .filter((group) => !group.isHidden && !mayBeShown({ isPrivate, view }, checking, group))
    .map(({ wording }) => wording);
  return (
    <section aria-label={t("togetherHost.marking.title")} className={styles.part}>
      <header className={styles.heading}>
        <h2>{t("togetherHost.marking.title")}</h2>
        {checking.canBeNearest && (
          <Tick
            label={t("together.nearestWins")}
            checked={isNearest}
            onChange={() => make({ type: "setNearest", questionId, isNearest: !isNearest })}
          />
        )}
        {!isPrivate && unseen.length > 0 && (
          <Button
            icon="eye"
            title={t("togetherHost.marking.covered")}
            onClick={() =>
              make({ type: "showWordings", questionId, wordings: unseen, areShown: true })
            }
          >
            {t("togetherHost.marking.uncover")}
          </Button>
        )}
      </header>
      <Failure text={failure} />
      {groups.length === 0 ? (
        <p className={styles.names}>{t(`togetherHost.marking.${isOpen ? "noneYet" : "none"}`)}</p>
      ) : (
        <ul className={styles.rows}>
          {groups.map((group, at) => (
            <GroupRow key={group.wording} {...{ checking, group, make }} number={at + 1} />
          ))}
        </ul>
      )}
    </section>
  );
}
