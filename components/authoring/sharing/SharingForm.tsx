"use client";

import type { ComponentProps, ReactElement } from "react";
import { useTranslations } from "use-intl";
import { Button } from "@/components/ui/Button";
import { isCallFailure } from "@/components/sync/call-failure";
import { Notice } from "@/components/ui/Notice";
import { useKeptForm } from "@/components/sync/useKeptForm";
import type { Refusal } from "@/lib/common/result";

export type NotDone = Refusal<"signedOut" | "quizGone" | "linkDead"> | null;
export type SharingAction = (previous: NotDone, form: FormData) => Promise<NotDone>;

interface Props {
  action: SharingAction;
  fields: Record<string, string>;
  button: ComponentProps<typeof Button>;
}

/** One button, and why pressing it did not work. */
export function SharingForm({ action, fields, button }: Props): ReactElement {
  const t = useTranslations();
  const { wiring, pending, outcome } = useKeptForm(action);
  return (
    <form {...wiring}>
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      {outcome && (
        <Notice tone="bad">
          {t(isCallFailure(outcome) ? `common.${outcome}` : `sharing.refusals.${outcome.code}`)}
        </Notice>
      )}
      <Button {...button} type="submit" aria-disabled={pending} />
    </form>
  );
}
