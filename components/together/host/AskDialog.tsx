import { useState } from "react";
import type { FormEvent, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { classes } from "@/components/ui/classes";
import { Dialog, DialogButtons } from "@/components/ui/Dialog";
import { TextField, Tick, UNASSISTED } from "@/components/ui/Field";
import { Failure } from "./Failure";
import styles from "./Host.module.css";
import { useHost, useHostMoves } from "./useHost";

/** A question made up on the spot, which is the tie-break if the winners tie. */
export function AskDialog({ onClose }: { onClose: () => void }): ReactElement {
  const t = useTranslations("togetherHost.ask");
  const shared = useTranslations();
  const { view, isPrivate } = useHost();
  const { makeOnce, pending, failure } = useHostMoves();
  const [text, setText] = useState("");
  const [answer, setAnswer] = useState("");
  const [wantsTieBreak, setWantsTieBreak] = useState(true);
  const [wantsNearest, setWantsNearest] = useState<boolean>();
  const { step, stage } = view.screen;
  const isTieBreak = view.isTied && wantsTieBreak;
  // "1846" and "330 m" are guessed at. "Apollo 11" is not.
  const isNumber = /^\P{L}*\d/u.test(answer);
  const isNearest = isNumber && (wantsNearest ?? true);

  function ask(event: FormEvent): void {
    event.preventDefault();
    makeOnce([{ type: "ask", step, text, answer, isNearest, isTieBreak }], onClose);
  }

  return (
    <Dialog title={t(view.isTied ? "tieTitle" : "title")} onClose={onClose}>
      <form className={styles.stack} onSubmit={ask}>
        <TextField
          data-autofocus
          label={t("text")}
          autoComplete="off"
          value={text}
          onChange={({ target }) => setText(target.value)}
        />
        <TextField
          {...UNASSISTED}
          label={t("answer")}
          hint={t(isPrivate ? "answerHint" : "maskedHint")}
          className={classes(!isPrivate && styles.masked)}
          value={answer}
          onChange={({ target }) => setAnswer(target.value)}
        />
        {isNumber && (
          <Tick
            label={shared("together.nearestWins")}
            checked={isNearest}
            onChange={() => setWantsNearest(!isNearest)}
          />
        )}
        {view.isTied && (
          <Tick
            label={t("isTieBreak")}
            checked={isTieBreak}
            onChange={() => setWantsTieBreak(!isTieBreak)}
          />
        )}
        {(stage.name === "asking" || stage.name === "checking") && (
          <p className={styles.soft}>{t("waits")}</p>
        )}
        <Failure text={failure} />
        <DialogButtons>
          <Button tone="quiet" onClick={onClose}>
            {shared("common.cancel")}
          </Button>
          <Button type="submit" tone="primary" aria-disabled={pending}>
            {t("confirm")}
          </Button>
        </DialogButtons>
      </form>
    </Dialog>
  );
}
