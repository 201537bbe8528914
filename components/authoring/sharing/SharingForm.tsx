"use client";

import type { ComponentProps, ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { Notice } from "@/components/ui/Notice";
import { useCallForm } from "@/components/sync/useCallForm";
import type { Refusal } from "@/lib/common/result";

export type NotDone = { refusal: Refusal<"signedOut" | "quizGone" | "linkDead"> } | null;
export type SharingAction = (previous: NotDone, form: FormData) => Promise<NotDone>;

interface Props {
  action: SharingAction;
  fields: Record<string, string>;
  button: ComponentProps<typeof Button>;
}

/** One button, and why pressing it did not work. */
export function SharingForm({ action, fields, button }: Props): ReactElement {
  const { wiring, pending, refusal, errorAt } = useCallForm("sharing", action);
  return (
    <form {...wiring}>
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {refusal && <Notice tone="bad">{errorAt()}</Notice>}
      <Button {...button} type="submit" aria-disabled={pending} />
    </form>
  );
}
