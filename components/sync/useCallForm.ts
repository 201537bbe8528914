import { useActionState, useState } from "react";
import type { FormEvent } from "react";
import type { Refusal } from "@/lib/common/result";
import { useCall } from "./useCall";
import { useRefusalWords } from "./useRefusalWords";
import type { RefusalIn, RefusingArea } from "./useRefusalWords";

/** Redirects when it succeeds, and otherwise says why not. */
export type FormAction<Refused> = (
  previous: Refused | null,
  form: FormData,
) => Promise<Refused | null>;

export interface CallForm<Refused> {
  wiring: {
    action: (form: FormData) => void;
    onSubmit: (event: FormEvent<HTMLFormElement>) => void;
  };
  pending: boolean;
  refusal: Refusal | undefined;
  /** The sentence for the field of that name, or with no name for the form as a whole. */
  errorAt: (field?: string) => string | undefined;
  /** The reply to a post made without script, after which the fields start empty. */
  posted: Refused | null;
}

/**
 * `useCall` for a form that also works without script. With script this hook submits it, since
 * React's own submission would empty the fields and treat an unreachable server as a crash.
 */
export function useCallForm<
  Name extends RefusingArea,
  Refused extends { refusal: Refusal<RefusalIn<Name>> },
>(
  area: Name,
  action: FormAction<Refused>,
  fieldAtFault: Partial<Record<string, string>> = {},
): CallForm<Refused> {
  const wordsFor = useRefusalWords(area);
  const [posted, post] = useActionState<Refused | null, FormData>(action, null);
  const [hasCalled, setCalled] = useState(false);
  const { call, pending, refusal: latest } = useCall(area);
  const refusal = hasCalled ? latest : posted?.refusal;

  function onSubmit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = event.currentTarget;
    const fields = new FormData(form, (event.nativeEvent as SubmitEvent).submitter);
    setCalled(true);
    call(async () => (await action(null, fields))?.refusal, {
      onRefused: ({ code }) =>
        form.querySelector<HTMLElement>(`[name="${fieldAtFault[code]}"]`)?.focus(),
    });
  }

  const errorAt = (field?: string): string | undefined =>
    refusal && fieldAtFault[refusal.code] === field ? wordsFor(refusal) : undefined;
  return { wiring: { action: post, onSubmit }, pending, refusal, errorAt, posted };
}
