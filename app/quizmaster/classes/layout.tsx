import type { ReactElement, ReactNode } from "react";
import { Words } from "@/app/words";

export default function ClassesLayout({ children }: { children: ReactNode }): ReactElement {
  return <Words areas={["classes"]}>{children}</Words>;
}
