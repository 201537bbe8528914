import { findAuthorByName, listAccountNames } from "@/lib/server/account/accounts";
import type { Author } from "@/lib/server/account/accounts";
import type { Database } from "@/lib/server/database";
import { Failure } from "./failure";

/** The account with this name. Failing that, the message lists those that the data folder has. */
export function authorNamed(db: Database, name: string, folder: string): Author {
  const author = findAuthorByName(db, name);
  if (author) return author;
  const names = listAccountNames(db).join(", ");
  const hint = names ? `The accounts are: ${names}.` : "It holds no accounts: check --data.";
  throw new Failure(`There is no account called ${name} in ${folder}. ${hint}`);
}
