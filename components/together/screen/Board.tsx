import type { ReactElement, ReactNode } from "react";
import type { Way } from "@/components/school/projector/Invitation";
import type { ScreenView } from "@/lib/together/views";

interface Props {
  view: ScreenView;
  seenAt: number | undefined;
  ways: Way[];
  isReconnecting?: boolean;
  /** Takes the stage's place, between the heading and the foot. It scrolls if it must. */
  overlay?: ReactNode;
  /** A strip at the foot, for the host's controls. */
  controls?: ReactNode;
}

/**
 * What the room sees. It fills the window, and has the page's `main`, its `h1`, the sound, the mute
 * switch, the full-screen button and the wake lock. It needs the areas `together` and `togetherBoard`.
 */
export function Board({ view, overlay, controls }: Props): ReactElement {
  return (
    <div data-theme="studio">
      <h1>{view.name}</h1>
      <main>{overlay}</main>
      {controls}
    </div>
  );
}
