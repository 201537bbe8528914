import type { KeyboardEvent } from "react";
import { isEnter } from "@/components/ui/keys";

/**
 * Enter walks through name, occupation and subject, as in 1984. In an empty name, or anywhere
 * after the contenders, it starts the show with the defaults for whatever is left.
 */
export function onSetupKey(event: KeyboardEvent<HTMLFormElement>): void {
  const { target, currentTarget: form } = event;
  if (!isEnter(event)) return;
  if (event.repeat) return event.preventDefault();
  if (!(target instanceof HTMLInputElement || target instanceof HTMLSelectElement)) return;
  event.preventDefault();

  const fields = [...form.querySelectorAll<HTMLElement>("[role=group] :is(input, select)")];
  const isEmptyName = target.name === "contender" && target.value.trim() === "";
  const walks = target.type === "radio" || (fields.includes(target) && !isEmptyName);
  const next = walks ? fields[fields.indexOf(target) + 1] : undefined;
  if (next) next.focus();
  else form.requestSubmit();
}
