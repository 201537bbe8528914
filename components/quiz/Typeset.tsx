import "@fontsource/stix-two-math/latin.css";
import "temml/dist/Temml-Local.css";
import { memo } from "react";
import type { ReactElement } from "react";
import { classes } from "@/components/ui/classes";
import { stretchesOf } from "@/lib/quiz/maths";
import { keepFitted } from "./fit-maths";
import { mathmlOf } from "@/lib/quiz/mathml";
import styles from "./Typeset.module.css";

/** Only `Written` imports this, and lazily, so that a page without maths loads nothing for it. */
export const Typeset = memo(function Typeset({ text }: { text: string }): ReactElement {
  return (
    <span>
      {stretchesOf(text).map((stretch, index, all) => {
        const beginsLine = all[index - 1]?.kind === "displayedMaths";
        if (stretch.kind === "words") return beginsLine ? stretch.text.trimStart() : stretch.text;
        const mathml = mathmlOf(stretch);
        // Faulty TeX is shown as it stands, since a guess at it could change the question.
        if (mathml === undefined) return stretch.text;
        return (
          <span
            key={index}
            ref={keepFitted}
            className={classes(styles.maths, stretch.kind === "displayedMaths" && styles.displayed)}
            dangerouslySetInnerHTML={{ __html: mathml }}
          />
        );
      })}
    </span>
  );
});
