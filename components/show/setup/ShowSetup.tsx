"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { useCarried } from "@/components/sync/upgrade";
import { useIsReturning } from "@/components/sync/FreshOnReturn";
import { Instructions } from "./Instructions";
import { SetupForm } from "./SetupForm";
import type { SetupProps } from "./SetupForm";
import { Studio } from "@/components/show/Studio";
import { Title } from "./Title";

/** Everything before the first question: title, instructions and contenders. */
export function ShowSetup({
  withTitle,
  ...setup
}: SetupProps & { withTitle: boolean }): ReactElement {
  const isReturning = useIsReturning();
  // The title is skipped for somebody who has come back, or has a show to continue.
  const [inTitle, setInTitle] = useCarried(
    "title",
    withTitle && !isReturning && setup.unfinished.length === 0,
  );
  const [reading, setReading] = useState(false);
  if (inTitle) return <Title onDone={() => setInTitle(false)} />;
  return (
    <Studio scene="form">
      <SetupForm {...setup} onInstructions={() => setReading(true)} />
      {reading && <Instructions onClose={() => setReading(false)} />}
    </Studio>
  );
}
