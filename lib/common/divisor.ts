/** Undefined unless both are whole numbers. */
export function greatestCommonDivisor(one: number, other: number): number | undefined {
  if (!Number.isSafeInteger(one) || !Number.isSafeInteger(other)) return undefined;
  return other === 0 ? Math.abs(one) : greatestCommonDivisor(other, one % other);
}
