/** Remembers what was worked out, and forgets whatever has gone unused for longest. */
export class Memory<Value> {
  private readonly known = new Map<string, Value>();
  private held = 0;

  constructor(
    private readonly most: number,
    private readonly sizeOf: (key: string) => number = () => 1,
  ) {}

  recall(key: string, work: () => Value): Value {
    const value = this.known.get(key) ?? work();
    if (!this.known.delete(key)) this.held += this.sizeOf(key);
    this.known.set(key, value);
    while (this.held > this.most) {
      const [oldest = key] = this.known.keys();
      this.known.delete(oldest);
      this.held -= this.sizeOf(oldest);
    }
    return value;
  }
}
