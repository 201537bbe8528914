import { useState } from "react";
import type { SyntheticEvent } from "react";
import { useHydrated } from "@/components/ui/useHydrated";
import { useSettled } from "./useSettled";

interface Guarded {
  /** `globals.css` takes the controls inside out of a finger's reach. */
  "data-settling"?: true;
  /** Keys and gamepads click too. */
  onClickCapture?: (event: SyntheticEvent) => void;
}

function ignore(event: SyntheticEvent): void {
  event.preventDefault();
  event.stopPropagation();
}

/** Props for an element, none of whose buttons and links works until `screen` has settled. */
export function useGuarded(screen: number | string | undefined): Guarded {
  // What came with the page followed no other screen, and its links must work without a script.
  const isHydrated = useHydrated();
  const [loaded, setLoaded] = useState(isHydrated ? undefined : screen);
  if (loaded !== undefined && loaded !== screen) setLoaded(undefined);
  const isSettled = useSettled(screen === loaded ? undefined : screen);
  return isSettled ? {} : { "data-settling": true, onClickCapture: ignore };
}
