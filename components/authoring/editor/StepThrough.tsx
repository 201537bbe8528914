import { useState } from "react";
import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Dialog } from "@/components/ui/Dialog";
import { Tick } from "@/components/ui/Field";
import styles from "./Dialogs.module.css";
import { NumberForm } from "./NumberForm";
import { Step, STEP_MODES } from "./Step";
import type { StepMode } from "./Step";
import { useEditing } from "./useEditing";

interface Props {
  /** The number of the question to offer as the first. */
  from: number;
  /** Given the index at which the author stopped. */
  onClose: (index: number) => void;
}

/** The 1984 way to edit: from question N, one at a time, with Yes, No or Quit. */
export function StepThrough({ from, onClose }: Props): ReactElement {
  const t = useTranslations("editor.step");
  const { quiz, readOnly } = useEditing();
  const [mode, setMode] = useState<StepMode>("review");
  // A starter pack can only be reviewed, so the choice of mode is skipped.
  const [index, setIndex] = useState(readOnly ? from - 1 : undefined);
  const close = (): void => onClose(index ?? from - 1);

  return (
    <Dialog title={t("title")} wide={index !== undefined} onClose={close}>
      {index === undefined ? (
        <NumberForm
          label={t("from")}
          submitLabel={t("start")}
          first={from}
          count={quiz.questions.length}
          onSubmit={(number) => setIndex(number - 1)}
        >
          <fieldset className={styles.choices}>
            <legend>{t("purpose")}</legend>
            {STEP_MODES.map((one) => (
              <Tick
                key={one}
                type="radio"
                name="mode"
                label={t(`modes.${one}`)}
                checked={mode === one}
                onChange={() => setMode(one)}
              />
            ))}
          </fieldset>
        </NumberForm>
      ) : (
        <Step mode={mode} index={index} onGo={setIndex} onQuit={close} />
      )}
    </Dialog>
  );
}
