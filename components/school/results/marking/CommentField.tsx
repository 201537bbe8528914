import { useEffect, useEffectEvent, useState } from "react";
import type { ComponentProps, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { TextArea } from "@/components/ui/Field";
import { rulingOn } from "@/lib/play/marks/ruling";
import type { Reach } from "@/lib/play/marks/ruling";
import { LIMITS } from "@/lib/quiz/limits";
import { tidyWriting } from "@/lib/quiz/text";
import { useAdjuster } from "./Adjusting";

const PAUSE_MS = 1500;

type Props = { label: string } & ComponentProps<"textarea">;

/** Saves when the typing pauses, and whenever the field is left or closed. */
export function CommentBox(
  props: Props & { stored: string; onSave: (comment: string) => void },
): ReactElement {
  const { stored, onSave, ...rest } = props;
  const t = useTranslations("marks.giving");
  const [draft, setDraft] = useState<string>();
  const text = draft ?? stored;

  function save(): void {
    const comment = tidyWriting(text);
    if (comment !== stored) onSave(comment);
  }

  const saveLatest = useEffectEvent(save);
  useEffect(() => {
    if (draft === undefined) return;
    const timer = setTimeout(() => saveLatest(), PAUSE_MS);
    return () => clearTimeout(timer);
  }, [draft]);
  useEffect(() => {
    const leave = (): void => saveLatest();
    addEventListener("pagehide", leave);
    return () => {
      removeEventListener("pagehide", leave);
      leave();
    };
  }, []);

  return (
    <TextArea
      {...rest}
      rows={2}
      dir="auto"
      maxLength={LIMITS.comment}
      hint={text.length >= LIMITS.comment && t("commentFull", { limit: LIMITS.comment })}
      value={text}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={() => {
        save();
        setDraft(undefined);
      }}
    />
  );
}

/** The comment of one reach. It is also saved when the field is given another. */
export function CommentField({ covers, ...rest }: Props & { covers: Reach }): ReactElement {
  const { rulings, adjust } = useAdjuster();
  return (
    <CommentBox
      key={JSON.stringify(covers)}
      {...rest}
      stored={rulingOn(rulings, covers)?.comment ?? ""}
      onSave={(comment) => adjust({ covers, comment })}
    />
  );
}
