import { useLayoutEffect, useRef } from "react";
import type { ReactElement, ReactNode } from "react";
import { classes } from "@/components/ui/classes";
import styles from "./Fitted.module.css";

const SMALLEST_EMS = 0.3;
const HALVINGS = 7;

function fit(box: HTMLElement, content: HTMLElement, mostEms: number): void {
  const fitsAt = (ems: number): boolean => {
    content.style.fontSize = `${ems}em`;
    return content.offsetHeight <= box.clientHeight && content.scrollWidth <= box.clientWidth + 1;
  };
  content.style.overflowWrap = "normal";
  if (fitsAt(mostEms)) return;
  // A word is broken only if keeping it whole would make everything tiny.
  fitsAt(Math.min(1, mostEms / 2));
  if (content.scrollWidth > box.clientWidth + 1) content.style.overflowWrap = "anywhere";
  let [fitting, tooLarge] = [SMALLEST_EMS, mostEms];
  for (let halving = 0; halving < HALVINGS; halving++) {
    const ems = (fitting + tooLarge) / 2;
    if (fitsAt(ems)) fitting = ems;
    else tooLarge = ems;
  }
  fitsAt(fitting);
}

interface Props {
  mostEms: number;
  /** For the content, which should size everything in em. */
  className?: string;
  children: ReactNode;
}

/** Fills its place in a grid with the largest type in which its content fits. */
export function Fitted({ mostEms, className, children }: Props): ReactElement {
  const contentRef = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const content = contentRef.current;
    const box = content?.parentElement;
    if (!content || !box) return;
    const refit = (): void => fit(box, content, mostEms);
    const [resizes, changes] = [new ResizeObserver(refit), new MutationObserver(refit)];
    resizes.observe(box);
    // Maths and its font arrive later than the words around them.
    changes.observe(content, { subtree: true, childList: true, characterData: true });
    document.fonts.addEventListener("loadingdone", refit);
    refit();
    return () => {
      resizes.disconnect();
      changes.disconnect();
      document.fonts.removeEventListener("loadingdone", refit);
    };
  }, [mostEms]);
  return (
    <div className={styles.box}>
      <div ref={contentRef} className={classes(styles.content, className)}>
        {children}
      </div>
    </div>
  );
}
