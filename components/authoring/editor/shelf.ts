import { useSyncExternalStore } from "react";
import { readStored, storedKeys, writeStored } from "@/components/ui/storage";

const NO_NAMES: string[] = [];

/** Named values that outlast the page: held in memory, with a copy in the browser's storage. */
export class Shelf<Value> {
  private values: Map<string, Value> | undefined;
  private listed: string[] | undefined;
  private readonly unstored = new Set<string>();
  private readonly listeners = new Set<() => void>();

  constructor(private readonly prefix: string) {}

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** The same array until a name comes or goes. */
  readonly names = (): string[] => (this.listed ??= [...this.all().keys()]);

  get(name: string): Value | undefined {
    return this.all().get(name);
  }

  /** Putting `undefined` takes the name off the shelf. */
  put(name: string, value: Value | undefined): void {
    this.unstored.delete(name);
    writeStored(this.prefix + name, value);
    this.change(name, value);
  }

  /** Adds a value in memory only, unless the name is taken. */
  begin(name: string, value: Value): void {
    if (this.all().has(name)) return;
    this.unstored.add(name);
    this.change(name, value);
  }

  /** Stores every value again as the page closes, since another tab may have overwritten them. */
  readonly storeAgain = (): void => {
    for (const [name, value] of this.all()) {
      if (!this.unstored.has(name)) writeStored(this.prefix + name, value);
    }
  };

  private change(name: string, value: Value | undefined): void {
    const values = this.all();
    const sizeBefore = values.size;
    if (value === undefined) values.delete(name);
    else values.set(name, value);
    if (values.size !== sizeBefore) this.listed = undefined;
    this.listeners.forEach((listener) => listener());
  }

  private all(): Map<string, Value> {
    this.values ??= new Map(
      storedKeys(this.prefix).flatMap((key): [string, Value][] => {
        const value = readStored<Value>(key);
        return value === undefined ? [] : [[key.slice(this.prefix.length), value]];
      }),
    );
    return this.values;
  }
}

export function useShelfNames<Value>(shelf: Shelf<Value>): string[] {
  return useSyncExternalStore(shelf.subscribe, shelf.names, () => NO_NAMES);
}

export function useShelved<Value>(shelf: Shelf<Value>, name: string): Value | undefined {
  return useSyncExternalStore(
    shelf.subscribe,
    () => shelf.get(name),
    () => undefined,
  );
}
