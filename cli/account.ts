import type { Refusal } from "@/lib/common/result";
import { translatorFor } from "@/lib/i18n/translator";
import { addAccount, nameForNewAccount, setPassword } from "@/lib/server/account/accounts";
import type { AccountRefusal } from "@/lib/server/account/accounts";
import type { Database } from "@/lib/server/database";
import { authorNamed } from "./author";
import type { Invocation } from "./command";
import { dataFolder, openDataFolder } from "./data-folder";
import { Failure } from "./failure";
import { readPassword } from "./password-prompt";

type Subcommand = (db: Database, name: string, folder: string) => Promise<string>;

function failureFor({ code, values }: Refusal<AccountRefusal>): Failure {
  return new Failure(translatorFor("en")(`account.refusals.${code}`, values));
}

const add: Subcommand = async (db, name, folder) => {
  const checked = nameForNewAccount(db, name);
  if (!checked.ok) throw failureFor(checked.refusal);
  const password = await readPassword(process.stdin, process.stderr);
  const added = await addAccount(db, { name, password }, Date.now());
  if (!added.ok) throw failureFor(added.refusal);
  return `Added the ${added.value.isAdmin ? "admin " : ""}account ${added.value.name} in ${folder}.`;
};

const reset: Subcommand = async (db, name, folder) => {
  const author = authorNamed(db, name, folder);
  const changed = await setPassword(
    db,
    author.id,
    await readPassword(process.stdin, process.stderr),
  );
  if (!changed.ok) throw failureFor(changed.refusal);
  return `${author.name} has a new password, and is signed out everywhere.`;
};

const TASKS = new Map(Object.entries({ add, reset }));

export async function account(invocation: Invocation): Promise<void> {
  const [verb = "", name, ...extra] = invocation.words;
  const task = TASKS.get(verb);
  // An extra word may be a password typed by mistake, and must not become part of the name.
  if (!task || name === undefined || extra.length > 0) {
    throw new Failure(
      "Use `quizmaster account add NAME` or `quizmaster account reset NAME`, with quotes round a name that has spaces. The password is asked for afterwards.",
    );
  }
  const db = openDataFolder(invocation);
  try {
    console.log(await task(db, name, dataFolder(invocation)));
  } finally {
    db.$client.close();
  }
}
