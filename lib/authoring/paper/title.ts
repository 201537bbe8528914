import { LIMITS } from "@/lib/quiz/limits";

/** The quizzes' names, as many as fit at the foot of a page, and then how many more there are. */
export function titleOf(quizzes: { name: string }[]): string {
  const names = quizzes.map(({ name }) => name);
  const shown = names.filter(
    (_, index) => index === 0 || names.slice(0, index + 1).join(" + ").length <= LIMITS.quizName,
  );
  const more = names.length - shown.length;
  return [...shown, ...(more > 0 ? [more] : [])].join(" + ");
}
