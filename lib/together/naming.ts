/** A game's usual name. Of several rounds none names the whole, but the folder that they share does. */
export function usualGameName(
  rounds: { name: string; folder: string }[],
  general: string,
): string | undefined {
  const [first] = rounds;
  if (!first || rounds.length === 1) return first?.name;
  return (rounds.every(({ folder }) => folder === first.folder) && first.folder) || general;
}
