import type { Gist, Idea } from "./gist";

const isMain = ({ term }: Idea): boolean => term.kind === "word" && !term.isLight;

/** The neighbours on both sides, wherever the idea stands in a text. */
function placesOf(name: string, ideas: readonly Idea[]): string[] {
  const main = ideas.filter(({ term }) => !term.isLight);
  return main.flatMap((idea, at) =>
    idea.name === name ? JSON.stringify([main[at - 1]?.name, main[at + 1]?.name]) : [],
  );
}

/** Whether a text puts another name or thing in the place of one that `other` shares with the author's answer. */
export function hasStandIn(text: Gist, other: Gist): boolean {
  const lost = other.ideas.filter((it) => it.isWanted && isMain(it) && !text.byName.has(it.name));
  if (lost.length === 0) return false;
  const added = text.ideas.filter((it) => isMain(it) && !other.byName.has(it.name));
  return lost.some((gone) => {
    const places = [other.ideas, other.key].flatMap((ideas) => placesOf(gone.name, ideas));
    return added.some(({ name, isName, isWanted, senses }) => {
      if (senses.some((sense) => gone.senses.includes(sense))) return false;
      if (isName && gone.isName && !isWanted) return true;
      return placesOf(name, text.ideas).some((place) => places.includes(place));
    });
  });
}
