import type { ReactElement } from "react";
import { encode } from "uqr";

/** The blank margin that scanners need, in modules. */
const QUIET_ZONE = 4;

/** Black on white in every theme. Render it on the server, which spares pages the encoder. */
export function QrCode(props: { text: string; label: string; className?: string }): ReactElement {
  const { data, size } = encode(props.text, { ecc: "M", border: QUIET_ZONE });
  const modules = data.flatMap((row, y) =>
    row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      role="img"
      aria-label={props.label}
      className={props.className}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={modules.join("")} fill="#000" />
    </svg>
  );
}
