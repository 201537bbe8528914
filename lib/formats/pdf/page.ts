/** A run of text in one font. Lengths are in points from the page's top left corner. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  baseline: number;
  size: number;
  /** As `MARKS`. */
  marks: number;
  /** Its place in the order of drawing, which mostly is the order of reading. */
  order: number;
  /** It has no text, and stands where a picture begins. */
  isPicture?: boolean;
}

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export interface Page {
  width: number;
  height: number;
  pieces: Piece[];
  /** Photographs and drawings. */
  pictures: Box[];
  /** Thin level lines: underlining, blanks to fill and the bars of fractions. */
  rules: Box[];
}
