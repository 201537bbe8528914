import type { ReactElement, ReactNode } from "react";
import { Link } from "@/components/ui/Link";
import styles from "./Home.module.css";

interface Props {
  href: string;
  name: string;
  line: string;
  /** The picture. */
  children: ReactNode;
}

export function Door({ href, name, line, children }: Props): ReactElement {
  return (
    <Link href={href} className={styles.door}>
      <span className={styles.picture}>{children}</span>
      <h2>{name}</h2> <p>{line}</p>
    </Link>
  );
}
