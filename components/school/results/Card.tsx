import { useId } from "react";
import type { ComponentProps, ReactElement, ReactNode } from "react";
import { Button } from "@/components/ui/Button";
import styles from "./Results.module.css";

interface Props {
  title: string;
  aside?: string;
  about?: string;
  tools?: ReactNode;
  children: ReactNode;
}

export function Card({ title, aside, about, tools, children }: Props): ReactElement {
  const id = useId();
  return (
    <section className={styles.card} aria-labelledby={id}>
      <header className={styles.cardTop}>
        <div className={styles.cardTitle}>
          <h2 id={id}>{title}</h2>
          {aside && <span>{aside}</span>}
        </div>
        {tools}
      </header>
      {about && <p className={styles.about}>{about}</p>}
      {children}
    </section>
  );
}

/** A button that is hidden but keeps its space until `isBehind`, so that nothing moves. */
export function CatchUp({
  isBehind,
  ...rest
}: { isBehind: boolean } & ComponentProps<typeof Button>): ReactElement {
  return (
    <Button tone="primary" {...rest} style={{ visibility: isBehind ? undefined : "hidden" }} />
  );
}
