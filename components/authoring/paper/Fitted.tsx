"use client";

import { useLayoutEffect, useRef } from "react";
import type { ReactElement, ReactNode } from "react";
import { classes } from "@/components/ui/classes";
import styles from "./Slide.module.css";

const HALVINGS = 8;

/** Finds the largest share of the box's own type size at which the content fits in it. */
function fit(box: HTMLElement, content: HTMLElement): void {
  const fitsAt = (share: number): boolean => {
    content.style.fontSize = `${share}em`;
    return content.offsetHeight <= box.clientHeight && content.scrollWidth <= content.clientWidth;
  };
  if (fitsAt(1)) return;
  let [fitting, tooLarge] = [0.05, 1];
  for (let halving = 0; halving < HALVINGS; halving += 1) {
    const share = (fitting + tooLarge) / 2;
    if (fitsAt(share)) fitting = share;
    else tooLarge = share;
  }
  fitsAt(fitting);
}

/** Shrinks its text, if it must, so that all of it is in sight. */
export function Fitted(props: { className?: string; children: ReactNode }): ReactElement {
  const boxRef = useRef<HTMLDivElement>(null);
  const contentRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [box, content] = [boxRef.current, contentRef.current];
    if (!box || !content) return;
    const refit = (): void => fit(box, content);
    const resizes = new ResizeObserver(refit);
    // Maths takes the place of its plain wording when its script arrives.
    const changes = new MutationObserver(refit);
    refit();
    changes.observe(content, { childList: true, subtree: true });
    resizes.observe(box);
    document.fonts.addEventListener("loadingdone", refit);
    return () => {
      resizes.disconnect();
      changes.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  });
  return (
    <div ref={boxRef} className={classes(styles.fitted, props.className)}>
      <div ref={contentRef}>{props.children}</div>
    </div>
  );
}
