import type { PaperVersion, Task } from "@/lib/school/activity/task";

/** None, unless the room holds the marks for a stored paper. */
export function printedVersionsOf(task: Task): PaperVersion[] {
  return (task.kind === "test" && task.printed?.versions) || [];
}

/** An item's number in the first version. A quiz night's rounds each count from 1, so it counts on. */
export function printedNumberOf(versions: PaperVersion[], place: number): number {
  const printed = Number(versions[0]?.numbering[place]?.label);
  return Number.isInteger(printed) ? printed : place + 1;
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
