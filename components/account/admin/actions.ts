import type { EraseAction } from "@/components/school/classes/EraseNames";
import type { Result } from "@/lib/common/result";
import type { Catalogue } from "@/lib/i18n/translator";
import type { NewLink } from "@/lib/server/account/account-links";

type Refused = keyof Catalogue["admin"]["refusals"];
export type Answer<Value> = Promise<Result<Value, Refused>>;

export interface AdminActions {
  invite: (note: string) => Answer<NewLink>;
  reset: (accountId: string) => Answer<NewLink>;
  withdraw: (linkId: string) => Answer<null>;
  remove: (accountId: string) => Answer<null>;
  erase: EraseAction;
  backUp: () => Answer<string>;
}
