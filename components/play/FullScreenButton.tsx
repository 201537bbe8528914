import type { ReactElement } from "react";
import { Button } from "@/components/ui/Button";
import { keepFocus } from "@/components/ui/keep-focus";

function toggleFullScreen(): void {
  const toggled = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen?.();
  // A browser that will not go full screen just stays as it is.
  toggled?.catch(() => undefined);
}

/** A click leaves the focus where it was, so that the next Space does not press it again. */
export function FullScreenButton({ label }: { label: string }): ReactElement {
  return (
    <Button tone="quiet" onMouseDown={keepFocus} onClick={toggleFullScreen}>
      {label}
    </Button>
  );
}
