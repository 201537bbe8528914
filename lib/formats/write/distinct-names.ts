import { cutTo } from "@/lib/formats/shorten";

/** Returns a function that cuts each name to `limit` code units, and numbers any repeat. */
export function distinctNamer(limit: number, reserved: string[] = []): (name: string) => string {
  const taken = new Set(reserved.map((name) => name.toLowerCase()));
  const lastNumbers = new Map<string, number>();
  return (name) => {
    const plain = cutTo(name, limit);
    let number = lastNumbers.get(plain) ?? 1;
    let distinct = plain;
    while (taken.has(distinct.toLowerCase())) {
      number += 1;
      const suffix = ` (${number})`;
      distinct = cutTo(name, limit - suffix.length) + suffix;
    }
    lastNumbers.set(plain, number);
    taken.add(distinct.toLowerCase());
    return distinct;
  };
}
