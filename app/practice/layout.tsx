import type { ReactElement, ReactNode } from "react";
import { titled } from "@/app/titled";
import { Words } from "@/app/words";

export const generateMetadata = titled("practice.title");

export default function PracticeLayout({ children }: { children: ReactNode }): ReactElement {
  return <Words areas={["practice", "round", "answering", "review", "marking"]}>{children}</Words>;
}
