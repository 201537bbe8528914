import { sumOf } from "./sums";
import type { Op, Sum } from "./sums";

/** Splits a number by place value: 308 gives 300 and 8. */
function placeParts(number: number): number[] {
  const digits = String(number);
  return Array.from(digits, (digit, at) => Number(digit) * 10 ** (digits.length - 1 - at)).filter(
    (part) => part > 0,
  );
}

function oneByOne(start: number, op: Op, parts: number[]): Sum[] {
  const steps: Sum[] = [];
  for (const part of parts) steps.push(sumOf(steps.at(-1)?.answer ?? start, op, part));
  return steps;
}

/** The same sum without the noughts of a round second number: 4 + 3 for 47 + 30. */
function inTens({ left, op, right }: Sum): Sum {
  return sumOf(op === "*" ? left : Math.floor(left / 10), op, right / 10);
}

/** Divides in chunks (740 ÷ 10 as 700 ÷ 10 and 40 ÷ 10), or counts up the divisor's table. */
function divisionSteps(sum: Sum): Sum[] {
  const { right, answer } = sum;
  const [first = 0, ...rest] = placeParts(answer);
  if (rest.length > 0) {
    return [
      ...[first, ...rest].map((part) => sumOf(part * right, "/", right)),
      ...oneByOne(first, "+", rest),
    ];
  }
  const times = [answer - 2, answer - 1, answer].filter((count) => count > 0);
  return [...times.map((count) => sumOf(count, "*", right)), sum];
}

/** Easier sums that lead step by step to the answer. */
export function workingOf(sum: Sum): Sum[] {
  const { left, op, right } = sum;
  if (op === "/") return divisionSteps(sum);
  const parts = placeParts(right);
  if (parts.length === 1) return right < 10 ? [sum] : [inTens(sum), sum];
  if (op !== "*") return oneByOne(left, op, parts);
  const products = parts.map((part) => sumOf(left, op, part));
  const [first = 0, ...rest] = products.map((product) => product.answer);
  return [...products, ...oneByOne(first, "+", rest)];
}
