"use client";

import { useState } from "react";
import type { ReactElement } from "react";
import { Instructions } from "./Instructions";
import { SetupForm } from "./SetupForm";
import type { SetupProps } from "./SetupForm";
import { Studio } from "./Studio";
import { Title } from "./Title";

/** Everything before the first question: title, instructions and contenders. */
export function ShowSetup({
  withTitle,
  ...setup
}: SetupProps & { withTitle: boolean }): ReactElement {
  const [inTitle, setInTitle] = useState(withTitle);
  const [reading, setReading] = useState(false);
  if (inTitle) return <Title onDone={() => setInTitle(false)} />;
  return (
    <Studio scene="form">
      <SetupForm {...setup} onInstructions={() => setReading(true)} />
      {reading && <Instructions onClose={() => setReading(false)} />}
    </Studio>
  );
}
