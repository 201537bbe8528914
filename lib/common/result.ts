/** An expected failure. The catalogues turn its code and values into a sentence. */
export interface Refusal<Code extends string = string> {
  code: Code;
  values?: Record<string, string | number>;
}

export type Result<Value, Code extends string = string> =
  { ok: true; value: Value } | { ok: false; refusal: Refusal<Code> };

export function ok<Value>(value: Value): { ok: true; value: Value } {
  return { ok: true, value };
}

export function refuse<Code extends string>(
  code: Code,
  values?: Refusal["values"],
): { ok: false; refusal: Refusal<Code> } {
  return { ok: false, refusal: values ? { code, values } : { code } };
}
