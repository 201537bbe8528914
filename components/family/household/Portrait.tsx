import type { ReactElement } from "react";
import type { Portrait as PortraitName } from "@/lib/family/household/member";
import { FACES } from "./faces";

interface Props {
  name: PortraitName;
  className?: string;
}

/** Decorative, and one em across: whatever holds it gives it a size and says who it is. */
export function Portrait({ name, className }: Props): ReactElement {
  const [disc, ...shapes] = FACES[name];
  return (
    <svg viewBox="0 0 64 64" width="1em" height="1em" className={className} aria-hidden="true">
      <circle cx="32" cy="32" r="32" fill={disc} />
      <g strokeLinecap="round" strokeLinejoin="round">
        {shapes.map(([colour, path, width]) =>
          width ? (
            <path key={path} d={path} fill="none" stroke={colour} strokeWidth={width} />
          ) : (
            <path key={path} d={path} fill={colour} />
          ),
        )}
      </g>
    </svg>
  );
}
