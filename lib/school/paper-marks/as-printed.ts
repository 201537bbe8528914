import type { PaperVersion, Task } from "@/lib/school/activity/task";

/** None, unless the room holds the marks for a stored paper. */
export function printedVersionsOf(task: Task): PaperVersion[] {
  return (task.kind === "test" && task.printed?.versions) || [];
}

/** A task's items in the order of a pupil's own paper, and with the numbers printed on it. */
export function asPrinted<Item extends object>(
  items: Item[],
  versions: PaperVersion[],
  letter: string | undefined,
): (Item & { label?: string })[] {
  const { numbering } = versions.find((one) => one.letter === letter) ?? versions[0] ?? {};
  if (!numbering) return items;
  return numbering.flatMap(({ question, label }) => {
    const item = items[question];
    return item ? [{ ...item, label }] : [];
  });
}
