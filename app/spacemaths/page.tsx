import type { ReactElement } from "react";
import { LaunchPad } from "@/components/spacemaths/LaunchPad";
import { launch } from "./actions";

export default function SpaceMathsPage(): ReactElement {
  return <LaunchPad launch={launch} />;
}
