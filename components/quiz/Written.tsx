"use client";

import dynamic from "next/dynamic";
import { Fragment, Suspense } from "react";
import type { ReactNode } from "react";
import { hasMaths } from "@/lib/quiz/maths";
import { plainMaths } from "@/lib/quiz/plain-maths";

function Plain({ text }: { text: string }): ReactNode {
  return plainMaths(text);
}

// Unlike React's `lazy`, this puts the styles in the server's HTML, so a first load looks right.
const Typeset = dynamic(() =>
  import("./Typeset").then(
    (loaded) => loaded.Typeset,
    () => Plain,
  ),
);

/** An author's text, with its maths shown as maths. It is not for what a player typed. */
export function Written({ text }: { text: string }): ReactNode {
  if (!hasMaths(text)) return text;
  return (
    <Suspense fallback={<Plain text={text} />}>
      <Typeset text={text} />
    </Suspense>
  );
}

/** Each is read by itself, or the dollars of two prices could enclose what stands between them. */
export function WrittenList(props: { texts: string[]; separator?: string }): ReactNode {
  const { texts, separator = "; " } = props;
  return texts.map((text, index) => (
    <Fragment key={index}>
      {index > 0 && separator}
      <Written text={text} />
    </Fragment>
  ));
}
