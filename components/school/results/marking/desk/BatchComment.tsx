import type { ReactElement } from "react";
import { useTranslations } from "use-intl";
import { useInTeams } from "@/components/school/results/desk";
import { useAdjuster } from "@/components/school/results/marking/Adjusting";
import { CommentBox } from "@/components/school/results/marking/CommentField";
import { Button } from "@/components/ui/Button";
import { earlierComments } from "@/lib/school/results/desk/presses";
import styles from "./BatchComment.module.css";

const MOST_OFFERED = 6;

interface Props {
  questionId: string;
  /** How many pupils will read it. */
  count: number;
  stored: string;
  onSave: (comment: string) => void;
  onReuse: (comment: string) => void;
}

/** A comment for a whole batch, written afresh or taken from those written before. */
export function BatchComment({ questionId, count, stored, onSave, onReuse }: Props): ReactElement {
  const t = useTranslations("marks");
  const inTeams = useInTeams();
  const earlier = earlierComments(useAdjuster().rulings, questionId).slice(0, MOST_OFFERED);
  return (
    <div className={styles.comment}>
      <CommentBox
        label={t(inTeams ? "teams.commentFor" : "giving.commentFor", { count })}
        stored={stored}
        onSave={onSave}
      />
      <div className={styles.earlier}>
        {earlier.map((comment) => (
          <Button
            key={comment}
            icon={comment === stored ? "check" : "speech"}
            title={comment}
            aria-keyshortcuts="v"
            aria-label={t("answer.act", { action: t("desk.reuse"), typed: comment })}
            onClick={() => onReuse(comment)}
          >
            <bdi>{comment}</bdi>
          </Button>
        ))}
      </div>
    </div>
  );
}
