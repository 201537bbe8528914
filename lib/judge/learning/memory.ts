/** Remembers what was worked out, and forgets whatever has gone unused for longest. */
export class Memory<Value> {
  private readonly known = new Map<string, Value>();

  constructor(private readonly most: number) {}

  recall(key: string, work: () => Value): Value {
    const value = this.known.get(key) ?? work();
    this.known.delete(key);
    this.known.set(key, value);
    if (this.known.size > this.most) this.known.delete(this.known.keys().next().value ?? key);
    return value;
  }
}
