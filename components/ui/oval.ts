/** An ellipse as an SVG path, or with one radius a circle. */
export function oval(x: number, y: number, across: number, down = across): string {
  const half = `a${across} ${down} 0 0 0`;
  return `M${x - across} ${y}${half} ${2 * across} 0${half} ${-2 * across} 0`;
}
