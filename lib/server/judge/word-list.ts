function byteTable(characters: string): Uint8Array {
  const table = new Uint8Array(256);
  for (const byte of Buffer.from(characters)) table[byte] = 1;
  return table;
}

/** What ends a word: Hunspell's flags, a line's end, or JSON's quotation mark. */
const ENDS_WORD = byteTable('/\n\t "\0');
const PLAIN_LETTERS = "abcdefghijklmnopqrstuvwxyz.-";
/** Words take about twice as many bytes, so half of the table stays free. */
const BYTES_PER_SLOT = 6;

const hashed = (hash: number, byte: number): number => Math.imul(hash ^ byte, 0x01000193);

/**
 * The words of a Hunspell file or a JSON list. Making a string of each for a `Set` would hold the
 * server for half a second, so this only notes where they stand in the file.
 */
export class WordList {
  /** The few words with a capital, an accent or an apostrophe, which `has` does not find. */
  readonly others: string[] = [];
  /** A hash table of where each other word begins in the file. 0 marks a free slot. */
  private readonly places: Int32Array;

  constructor(
    private readonly file: Buffer,
    beforeWord: "\n" | '"',
    ownLetters = "",
  ) {
    this.places = new Int32Array(2 ** Math.ceil(Math.log2(file.length / BYTES_PER_SLOT)));
    const isPlain = byteTable(PLAIN_LETTERS + ownLetters);
    const mark = beforeWord.charCodeAt(0);
    let at = 0;
    while (at < file.length) {
      if (file[at++] !== mark) continue;
      at = this.note(at, isPlain);
      // In JSON the same mark closes the word.
      if (beforeWord === '"') at += 1;
    }
  }

  has(word: string): boolean {
    const { file, places } = this;
    const bytes = Buffer.from(word);
    for (let slot = this.slotOf(bytes.reduce(hashed, 0)); ; slot = this.slotOf(slot + 1)) {
      const start = places[slot];
      if (!start) return false;
      const isAsLong = ENDS_WORD[file[start + bytes.length] ?? 0];
      if (isAsLong && bytes.every((byte, at) => file[start + at] === byte)) return true;
    }
  }

  private slotOf(hash: number): number {
    return hash & (this.places.length - 1);
  }

  /** Takes in the word that begins here, and returns where it ends. */
  private note(start: number, isPlain: Uint8Array): number {
    const { file, places } = this;
    let hash = 0;
    let end = start;
    for (; isPlain[file[end] ?? 0]; end += 1) hash = hashed(hash, file[end] ?? 0);
    if (!ENDS_WORD[file[end] ?? 0]) {
      while (!ENDS_WORD[file[end] ?? 0]) end += 1;
      this.others.push(file.toString("utf8", start, end));
    } else if (end > start) {
      let slot = this.slotOf(hash);
      while (places[slot]) slot = this.slotOf(slot + 1);
      places[slot] = start;
    }
    return end;
  }
}
