import type { Viewport } from "next";
import type { ReactNode } from "react";
import { titled } from "@/app/titled";

export const viewport: Viewport = { themeColor: "#06070b" };

export const generateMetadata = titled("join.title");

export default function JoinLayout({ children }: { children: ReactNode }): ReactNode {
  return children;
}
