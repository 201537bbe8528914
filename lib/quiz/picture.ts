/** A question's picture. The size lets a page keep room for it before it arrives. */
export interface Picture {
  hash: string;
  /** What it shows, for whoever cannot see it. */
  alt: string;
  width: number;
  height: number;
}

/** A picture as it is stored: checked, scaled down and without metadata. */
export interface PictureFile {
  hash: string;
  type: "image/jpeg" | "image/png";
  bytes: Uint8Array;
}

export type PictureRefusal = "notAPicture" | "pictureKind" | "pictureTooLarge";

export function pictureAddress({ hash }: Picture): string {
  return `/api/pictures/${hash}`;
}
