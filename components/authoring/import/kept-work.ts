import type { Ambiguity } from "@/lib/formats/reading";
import type { Draft } from "./usePreview";

// IndexedDB holds this, since a file would fill the small storage that unsent edits depend on.
const DATABASE = "quizmaster-imports";
/** Apart, so that a mend does not write the whole file again. */
const STORES = { work: "work", contents: "contents" };
const LIFE_MS = 7 * 24 * 60 * 60 * 1000;

/** All that an author has done towards one import. */
export interface Work {
  draft?: Draft;
  /** Undefined until the author types one. */
  name?: string;
  /** What was being asked when the author last chose a reading. */
  asked?: Ambiguity[];
  /** An import that got no reply may have been stored, and a repeat would ignore any change. */
  mayBeStored?: boolean;
}

interface Kept extends Omit<Work, "draft">, Omit<Draft, "source"> {
  source: Omit<Draft["source"], "content">;
  at: number;
}

let connection: Promise<IDBDatabase> | undefined;

function connect(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => {
      for (const name of Object.values(STORES)) opening.result.createObjectStore(name);
    };
    opening.onsuccess = () => {
      opening.result.onclose = () => (connection = undefined);
      resolve(opening.result);
    };
    opening.onerror = () => reject(opening.error);
  });
}

/** Does all of `act` or none. Where storage is full or forbidden, the page carries on from memory. */
async function transact(
  act: (work: IDBObjectStore, contents: IDBObjectStore) => void,
): Promise<boolean> {
  try {
    const transaction = (await (connection ??= connect())).transaction(
      Object.values(STORES),
      "readwrite",
    );
    act(transaction.objectStore(STORES.work), transaction.objectStore(STORES.contents));
    return await new Promise((resolve) => {
      transaction.oncomplete = () => resolve(true);
      transaction.onabort = () => resolve(false);
    });
  } catch {
    connection = undefined;
    return false;
  }
}

export async function forgetWork(key: string): Promise<void> {
  await transact((...stores) => stores.forEach((store) => store.delete(key)));
}

/** For signing out, so that the next person at this computer finds nothing. */
export async function forgetAllWork(): Promise<void> {
  await transact((...stores) => stores.forEach((store) => store.clear()));
}

export async function keepWork(key: string, { draft, ...rest }: Work): Promise<void> {
  if (!draft) return forgetWork(key);
  const { content, ...source } = draft.source;
  const kept: Kept = { ...rest, ...draft, source, at: Date.now() };
  const isKept = await transact((work, contents) => {
    const before: IDBRequest<Kept | undefined> = work.get(key);
    before.onsuccess = () => {
      if (before.result?.source.importId !== source.importId) contents.put(content, key);
      work.put(kept, key);
    };
  });
  // What was kept before is out of date, and must not come back in this one's place.
  if (!isKept) await forgetWork(key);
}

/** Also clears whatever has been left for too long, whoever left it. */
export async function keptWork(key: string): Promise<Work | undefined> {
  let found: Work | undefined;
  await transact((work, contents) => {
    const walking = work.openCursor();
    walking.onsuccess = () => {
      const cursor = walking.result;
      if (!cursor) return;
      const { at, source, choices, pages, ...rest }: Kept = cursor.value;
      if (Date.now() - at > LIFE_MS) {
        cursor.delete();
        contents.delete(cursor.key);
      } else if (cursor.key === key) {
        const content = contents.get(key);
        content.onsuccess = () => {
          const draft = { source: { ...source, content: content.result }, choices, pages };
          found = { ...rest, draft };
        };
      }
      cursor.continue();
    };
  });
  return found;
}
