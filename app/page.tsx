import type { ReactElement } from "react";
import { LanguageSwitch } from "@/components/ui/LanguageSwitch";

export default function Home(): ReactElement {
  return <LanguageSwitch />;
}
