import type { ReactElement } from "react";
import type { Which } from "@/lib/spacemaths/aliens/wave-flight";
import { alienArt } from "./art";

export function AlienFace(props: { which: Which }): ReactElement {
  return (
    <svg viewBox="0 0 100 100" strokeLinecap="round" aria-hidden>
      {alienArt(props.which, props.which - 1).map(({ path, colour, line }) =>
        line ? (
          <path key={path} d={path} fill="none" stroke={colour} strokeWidth={line} />
        ) : (
          <path key={path} d={path} fill={colour} />
        ),
      )}
    </svg>
  );
}
