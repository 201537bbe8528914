import { useState } from "react";
import type { KeyboardEvent, RefObject } from "react";
import { flushSync } from "react-dom";
import { useTranslations } from "use-intl";
import type { EditingProps } from "@/components/quiz/editing/editing-props";
import { carryOnIn, controlOf, stepsIn } from "@/components/quiz/editing/form-controls";
import type { Control } from "@/components/quiz/editing/form-controls";
import { isEnter } from "@/components/ui/keys";
import { withChosenType, withText } from "@/lib/authoring/editor/change-text";
import { contentOfDraft, isBlank } from "@/lib/authoring/editor/draft";
import type { Draft } from "@/lib/authoring/editor/draft";
import { groupOf, isPassedLimit, placeOf } from "@/lib/authoring/editor/fields";
import { problemsWith } from "@/lib/quiz/problems";
import type { QuestionContent, QuestionType } from "@/lib/quiz/quiz";
import { typeForKey } from "./TypeBar";

export interface DraftHandling {
  draft: Draft;
  /** When `writing`, Enter moves to the next field. When `mending`, it saves. */
  purpose: "writing" | "mending";
  onChange: (draft: Draft) => void;
  onSave: (content: QuestionContent) => void;
  onLeave: () => void;
}

interface DraftForm extends Omit<EditingProps, "howMarked"> {
  showsMore: boolean;
  setShowsMore: (isShown: boolean) => void;
  pickType: (type: QuestionType, goesOn: boolean) => void;
  save: () => void;
  onKeyDown: (event: KeyboardEvent) => void;
}

/** Where the keys lead in a question's form, and which of its problems are shown. */
export function useDraftForm(form: RefObject<HTMLElement | null>, props: DraftHandling): DraftForm {
  const { draft, purpose, onChange, onSave, onLeave } = props;
  const t = useTranslations("questions");
  const [showsMore, setShowsMore] = useState(false);
  const [pointedAt, setPointedAt] = useState<string>();
  const content = contentOfDraft(draft);
  const problems = problemsWith(content, true);
  const isFaulty = (name: string): boolean => problems.some((one) => placeOf(one) === name);

  function pointAt(place: string): void {
    const inList = stepsIn(form.current).filter(({ name }) => groupOf(name) === place);
    flushSync(() => {
      setPointedAt(place);
      if (inList.length === 0 && (place === "wrong" || place === "note")) setShowsMore(true);
    });
    const inListed = inList.find(({ value }) => value === "") ?? inList.at(-1);
    carryOnIn(controlOf(form.current, place) ?? inListed);
  }

  function save(): void {
    if (problems[0]) return pointAt(placeOf(problems[0]));
    setPointedAt(undefined);
    onSave(content);
  }

  function goToFirstEmpty(): void {
    const steps = stepsIn(form.current);
    carryOnIn(steps.find(({ value }) => value.trim() === "") ?? steps[1]);
  }

  function pickType(type: QuestionType, goesOn: boolean): void {
    flushSync(() => {
      setPointedAt(undefined);
      onChange(withChosenType(draft, type));
    });
    if (goesOn) goToFirstEmpty();
  }

  function onEnter(field: Control): void {
    const steps = stepsIn(form.current);
    const next = steps.includes(field) ? steps[steps.indexOf(field) + 1] : undefined;
    const staysInList = next !== undefined && groupOf(next.name) === groupOf(field.name);
    if (purpose === "mending" && !(staysInList && next.value === "")) return save();
    if (field.name === "text" && isBlank(draft)) return onLeave();
    if (isFaulty(field.name)) return pointAt(field.name);
    if (!staysInList && isFaulty(groupOf(field.name))) return pointAt(groupOf(field.name));
    if (next) carryOnIn(next);
    else save();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const { target } = event;
    const type = typeForKey(event);
    const isLine = target instanceof HTMLInputElement && target.type !== "checkbox";
    const isField = isLine || (target instanceof HTMLTextAreaElement && !event.shiftKey);
    if (event.defaultPrevented) return;
    if (type) {
      event.preventDefault();
      // Whoever is still writing the question stays in it.
      pickType(type, target !== controlOf(form.current, "text"));
    } else if (isField && isEnter(event)) {
      event.preventDefault();
      if (event.repeat) return;
      if ("type" in target.dataset) goToFirstEmpty();
      else if (target.dataset.step === "false" && target.name !== "marks") leaveAside(target);
      else onEnter(target);
    } else if (event.key === "Escape" && !event.nativeEvent.isComposing) {
      event.preventDefault();
      onLeave();
    }
  }

  /** From a field that Enter passes by, it goes on to the next one that it does not. */
  function leaveAside(field: Control): void {
    const next = stepsIn(form.current).find(
      (step) => field.compareDocumentPosition(step) & Node.DOCUMENT_POSITION_FOLLOWING,
    );
    if (isFaulty(field.name)) pointAt(field.name);
    else if (next && purpose === "writing") carryOnIn(next);
    else save();
  }

  function errorAt(place: string): string | undefined {
    const problem = problems.find(
      (one) => placeOf(one) === place && (pointedAt === place || isPassedLimit(one)),
    );
    return problem && t(`problems.${problem.code}`, problem.values);
  }

  const wire: DraftForm["wire"] = (field) => ({
    name: field,
    label: t(`fields.${field}`),
    value: draft[field],
    error: errorAt(field),
    enterKeyHint: purpose === "writing" ? "next" : "done",
    "data-step": true,
    onChange: ({ target: { value, selectionEnd } }) =>
      onChange(
        field === "text" ? withText(draft, value, selectionEnd ?? 0) : { ...draft, [field]: value },
      ),
  });

  return {
    draft,
    content,
    onChange,
    wire,
    errorAt,
    showsMore,
    setShowsMore,
    pickType,
    save,
    onKeyDown,
  };
}
