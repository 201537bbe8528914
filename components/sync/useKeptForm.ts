import { useActionState, useState, useTransition } from "react";
import type { FormEvent } from "react";
import { failureOf } from "./call-failure";
import type { CallFailure } from "./call-failure";

/** Redirects when it succeeds, and otherwise says why not. */
export type FormAction<Refused> = (
  previous: Refused | null,
  form: FormData,
) => Promise<Refused | null>;

export interface KeptForm<Refused> {
  wiring: {
    action: (form: FormData) => void;
    onSubmit: (event: FormEvent<HTMLFormElement>) => void;
  };
  pending: boolean;
  outcome: Refused | CallFailure | null;
  /** The refusal of a post that the browser made itself, after which the fields start empty. */
  posted: Refused | null;
}

/**
 * Until the script has loaded, the browser posts the form itself. After that it is sent from here,
 * since React would empty the fields and take an unreachable server for a crash.
 */
export function useKeptForm<Refused extends object>(
  action: FormAction<Refused>,
  onRefused?: (refused: Refused, form: HTMLFormElement) => void,
): KeptForm<Refused> {
  const [posted, post] = useActionState<Refused | null, FormData>(action, null);
  const [outcome, setOutcome] = useState<KeptForm<Refused>["outcome"]>(posted);
  const [pending, startTransition] = useTransition();

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (pending) return;
    const form = event.currentTarget;
    const fields = new FormData(form, (event.nativeEvent as SubmitEvent).submitter);
    setOutcome(null);
    startTransition(async () => {
      try {
        const refused = await action(null, fields);
        setOutcome(refused);
        if (refused) onRefused?.(refused, form);
      } catch (error) {
        setOutcome(await failureOf(error));
      }
    });
  }

  return { wiring: { action: post, onSubmit }, pending, outcome, posted };
}
