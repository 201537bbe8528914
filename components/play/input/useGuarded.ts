import { useState } from "react";
import type { SyntheticEvent } from "react";
import { useHydrated } from "@/components/ui/useHydrated";
import { useSettled } from "./useSettled";

interface Guarded {
  /** `globals.css` turns off pointer events for the controls inside. */
  "data-settling"?: true;
  /** Also blocks the clicks that come from keys and gamepads. */
  onClickCapture?: (event: SyntheticEvent) => void;
}

function ignore(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Props for an element, none of whose buttons and links works until `screen` has settled. */
export function useGuarded(screen: number | string | undefined): Guarded {
  // A screen in the server's HTML is not guarded, since its links must work without script.
  const isHydrated = useHydrated();
  const [loaded, setLoaded] = useState(isHydrated ? undefined : screen);
  if (loaded !== undefined && loaded !== screen) setLoaded(undefined);
  const isSettled = useSettled(screen === loaded ? undefined : screen);
  return isSettled ? {} : { "data-settling": true, onClickCapture: ignore };
}
