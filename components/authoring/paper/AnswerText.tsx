import type { ReactElement } from "react";
import type { SchemeLine } from "@/lib/authoring/paper/forms/form";
import { Written } from "@/components/quiz/Written";

/** One answer of a scheme, after its prompt and the letter that it was dealt. */
export function AnswerText({ line }: { line: SchemeLine }): ReactElement {
  const { prompt, letter, answer } = line;
  return (
    <>
      {prompt && (
        <>
          <bdi>
            <Written text={prompt} />
          </bdi>
          {" → "}
        </>
      )}
      <b>
        {letter && `${letter}: `}
        <Written text={answer} />
      </b>
    </>
  );
}
