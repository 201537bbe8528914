import type { Result } from "@/lib/common/result";
import type { ClassChange, ClassRefusal } from "@/lib/school/classes/class";

type Refused = ClassRefusal | "signedOut" | "malformed";
export type Answer<Value> = Promise<Result<Value, Refused>>;
export type ChangeAction = (change: ClassChange) => Answer<null>;
