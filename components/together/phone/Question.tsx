import { useEffect, useRef } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Answering } from "@/components/quiz/Answering";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Icon } from "@/components/ui/Icon";
import { keepFocus } from "@/components/ui/keep-focus";
import { useHydrated } from "@/components/ui/useHydrated";
import type { PosedQuestion } from "@/lib/quiz/posed";
import type { PhoneView } from "@/lib/together/views";
import { Given } from "./Given";
import { isShared } from "./play";
import styles from "./Question.module.css";
import type { OwnAnswer } from "./useAnswer";

interface Props {
  view: PhoneView;
  question: PosedQuestion;
  answer: OwnAnswer;
}

/** An open question, its controls, and what has been sent. */
export function Question({ view, question, answer }: Props): ReactElement {
  const t = useTranslations();
  const { given, standing, isChanged, isOnItsWay, isOvertaken } = answer;
  const isOneTap = question.type === "typed" && question.choices !== undefined;
  // An arrow key picks each choice that it passes, and the last answer in locks the question.
  const isBrowsing = useRef(false);
  // On a touch screen the keyboard would cover a question that has not been read.
  const hasMouse = useHydrated() && matchMedia("(pointer: fine)").matches;
  useEffect(() => void scrollTo({ top: 0 }), []);
  const sent = isOnItsWay ? "sending" : isShared(view) ? "teamAnswer" : "sent";

  return (
    <div
      className={classes(
        styles.question,
        (isOneTap || question.type === "choices") && styles.picked,
      )}
      onKeyDownCapture={({ key }) => (isBrowsing.current = key.startsWith("Arrow"))}
      onPointerDownCapture={() => (isBrowsing.current = false)}
    >
      {"isNearest" in view.stage && view.stage.isNearest && (
        <p className={styles.tag}>{t("together.nearestWins")}</p>
      )}
      <Answering
        question={question}
        given={given}
        onChange={(changed) => answer[isOneTap && !isBrowsing.current ? "send" : "change"](changed)}
        onSubmit={() => answer.send(given)}
        autoFocus={hasMouse}
      />
      <div className={styles.sending}>
        <p
          role="status"
          className={classes(styles.status, (isOvertaken || isOnItsWay) && styles.warn)}
        >
          {standing.length > 0 && (
            <>
              <strong>
                <Icon name={isOvertaken ? "people" : isOnItsWay ? "clock" : "check"} />{" "}
                {t(`togetherPhone.${isOvertaken ? "overtaken" : sent}`)}:{" "}
                <bdi>
                  <Given texts={standing} question={question} />
                </bdi>
              </strong>{" "}
              <small>{t(isChanged ? "togetherPhone.toReplace" : "togetherPhone.mayChange")}</small>
            </>
          )}
        </p>
        {(!isOneTap || isChanged) && (
          <Button
            tone={isChanged || standing.length === 0 ? "primary" : "plain"}
            aria-disabled={!isChanged}
            onMouseDown={keepFocus}
            onClick={() => isChanged && answer.send(given)}
          >
            {t("togetherPhone.send")}
          </Button>
        )}
      </div>
    </div>
  );
}
