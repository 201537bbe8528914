import type { Result } from "@/lib/game/result";
import type { ClassChange, ClassRefusal } from "@/lib/room/class";

type Refused = ClassRefusal | "signedOut" | "malformed";
export type Answer<Value> = Promise<Result<Value, Refused>>;
export type ChangeAction = (change: ClassChange) => Answer<null>;
