import type { Item, ReadQuiz } from "@/lib/formats/reading";
import type { PlacedPicture } from "./sheet";

/** Gives each question the first picture in its row, and counts the pictures that are left over. */
export function placePictures(quizzes: ReadQuiz[], pictures: PlacedPicture[]): number {
  const byRow = new Map<number, PlacedPicture[]>();
  for (const each of pictures) if (!byRow.get(each.row)?.push(each)) byRow.set(each.row, [each]);
  // Where blocks stand side by side, a row does not tell whose a picture is.
  const taken = new Set<number>();
  for (const { place } of quizzes.flatMap((quiz) => quiz.items)) {
    if (taken.has(place.number)) byRow.delete(place.number);
    taken.add(place.number);
  }
  let strays = pictures.length;
  const pictured = (item: Item): Item => {
    const own = byRow.get(item.place.number);
    if (!own) return item;
    strays -= own.length;
    const picture = own.find((each) => each.picture)?.picture;
    if ("fault" in item) return { ...item, picture };
    if (!picture) return { ...item, doubt: "pictureUnusable" };
    const other = item.doubt === "pictureMissing" ? undefined : item.doubt;
    return { ...item, picture, doubt: own.length > 1 ? "mediaLeftOut" : other };
  };
  for (const quiz of quizzes) quiz.items = quiz.items.map(pictured);
  return strays;
}
