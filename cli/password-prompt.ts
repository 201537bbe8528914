import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { Failure } from "./failure";

export type PasswordInput = NodeJS.ReadableStream & { isTTY?: boolean };

/** On a terminal, asks twice and shows nothing of what is typed. Otherwise takes the first line. */
export async function readPassword(
  input: PasswordInput,
  output: NodeJS.WritableStream,
): Promise<string> {
  const terminal = input.isTTY ?? false;
  const unseen = new Writable({ write: (_chunk, _encoding, done) => done() });
  // With a history, the up arrow would repeat a mistyped password.
  const reader = createInterface({ input, output: unseen, terminal, historySize: 0 });
  const lines = reader[Symbol.asyncIterator]();

  async function ask(prompt: string): Promise<string> {
    output.write(prompt);
    const line = await lines.next();
    output.write("\n");
    if (line.done) throw new Failure("Cancelled: nothing was changed.");
    return line.value;
  }

  try {
    if (!terminal) return (await lines.next()).value ?? "";
    const password = await ask("Password: ");
    if (password !== (await ask("Password again: "))) {
      throw new Failure("The two passwords are not the same: nothing was changed.");
    }
    return password;
  } finally {
    reader.close();
  }
}
