import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { QuestionPicture } from "@/components/quiz/QuestionPicture";
import { Written, WrittenList } from "@/components/quiz/Written";
import { classes } from "@/components/ui/classes";
import type { Checking } from "@/lib/together/views";
import { Blanks } from "./Blanks";
import { Groups } from "./Groups";
import styles from "./Marking.module.css";
import { useHost } from "./useHost";

function Question({ checking: { question, key } }: { checking: Checking }): ReactElement {
  const t = useTranslations("togetherHost.now");
  return (
    <div className={styles.question}>
      <div className={styles.words}>
        <p lang={question.language} className={classes("as-written", styles.text)}>
          <Written text={question.text} />
        </p>
        {question.choices && (
          <p lang={question.language} className={styles.note}>
            <WrittenList texts={question.choices} separator=" · " />
          </p>
        )}
        {key && (
          <p className={styles.key}>
            <small>{t(key.answer ? "answer" : "noAnswer")}</small>{" "}
            <strong lang={key.language}>
              <Written text={key.answer} />
            </strong>
          </p>
        )}
        {key?.note && (
          <p lang={key.language} className={classes("as-written", styles.note)}>
            <Written text={key.note} />
          </p>
        )}
      </div>
      <QuestionPicture picture={question.picture} className={styles.picture} />
    </div>
  );
}

/** One question, with its key if this screen may know it, and everybody's answers to mark. */
export function Marking({ checking }: { checking: Checking }): ReactElement {
  const { answering } = useHost().view.screen;
  const hasDevices = checking.groups.length > 0 || answering > 0;
  return (
    <div key={checking.questionId} className={styles.marking}>
      <Question checking={checking} />
      {hasDevices && <Groups checking={checking} />}
      <Blanks checking={checking} />
    </div>
  );
}
