/** Whether an answer is words with a star in them, as colo*r is, and 2*3 and a*b are not. */
export function isPattern(answer: string): boolean {
  return /^[\p{L} '*-]+$/u.test(answer) && /\p{L}{3}\*/u.test(answer) && !/^\*| \*/.test(answer);
}
