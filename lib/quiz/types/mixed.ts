import { shuffled } from "@/lib/common/random";
import type { Random } from "@/lib/common/random";

const MOST_TRIES = 100;

/**
 * Shuffles texts so that they do not begin with the `right` ones in their order, forwards or
 * backwards. With only two or three texts, ruling those orders out would itself tell the answer,
 * so two may come in any order, and three backwards. Nor do three or more run in their order with
 * spare texts between them.
 */
export function mixed(texts: string[], right: string[], random: Random): string[] {
  const size = new Set(texts).size;
  const telling = [right, right.toReversed()].slice(0, Math.max(0, size - 2));
  const begins = (order: string[], one: string[]): boolean =>
    one.every((text, at) => order[at] === text);
  const tells = (order: string[]): boolean =>
    telling.some((one) => begins(order, one)) ||
    (new Set(right).size > 2 &&
      begins(
        order.filter((text) => right.includes(text)),
        right,
      ));
  let order = shuffled(texts, random);
  for (let tries = 1; tries < MOST_TRIES && tells(order); tries += 1)
    order = shuffled(texts, random);
  return order;
}
