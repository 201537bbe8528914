/**
 * The owner is an ordinary author who also has a household. The pupil sits in the owner's rooms,
 * and the classmate, on a device with a household of its own, sits beside them.
 */
export const CALLERS = ["visitor", "classmate", "pupil", "colleague", "admin", "owner"] as const;
export type Caller = (typeof CALLERS)[number];

/** Where nobody is refused, a second device and a second colleague would show nothing new. */
export const ANYBODY: Caller[] = ["visitor", "classmate", "colleague", "owner"];
export const AUTHORS: Caller[] = ["colleague", "admin", "owner"];
export const OWNER: Caller[] = ["owner"];
export const ADMIN: Caller[] = ["admin"];
export const PUPIL: Caller[] = ["pupil"];
export const NOBODY: Caller[] = [];

export interface CallResult {
  status: number;
  headers: Headers;
  text: string;
  /** Where a page or an action sends the browser next, or else empty. */
  goesTo: string;
  changedTables: string[];
}

/** Whether a request really did what it asked for. */
export type Proof = (outcome: CallResult) => boolean;

export function shows(wanted: string): Proof {
  return ({ status, text }) => status === 200 && text.includes(wanted);
}

export function changes(table: string): Proof {
  return ({ status, changedTables }) => status < 400 && changedTables.includes(table);
}

export function goesTo(start: string): Proof {
  return (outcome) => outcome.goesTo.startsWith(start);
}

export const downloads: Proof = ({ status, headers }) =>
  status === 200 && headers.has("content-disposition");

type ByCaller<Value> = Value | ((caller: Caller) => Value);

interface Options {
  /** Whoever is allowed may read the owner's words, as a pupil reads a question. */
  tells?: boolean;
  /** Those who are refused are screens, and so read the owner's words all the same. */
  watchers?: boolean;
  /** Words of the owner's that are no secret here, even from those who are refused. */
  known?: string[];
  /** The first caller uses it up, and then all the others are refused. */
  once?: boolean;
  isStream?: boolean;
  /** Sets the scene, once the calls above have been made. */
  before?: () => unknown;
}

export interface Call extends Options {
  /** As `entrances` names it. */
  entrance: string;
  /** An action has none: it is sent to a page that holds it. */
  path?: string;
  /** A route's body, or an action's arguments. */
  body?: ByCaller<object | string>;
  allowed: Caller[];
  proof: Proof;
}

/** A path with its values after it: `["/show/[id]?x=1", playId]`. */
type Address = string | [pattern: string, ...values: string[]];

function at(method: string, address: Address): Pick<Call, "entrance" | "path"> {
  const [pattern, ...values] = typeof address === "string" ? [address] : address;
  return {
    entrance: `${method} ${pattern.split("?")[0]}`,
    path: pattern.replace(/\[\w+\]/g, () => values.shift() ?? ""),
  };
}

export function get(address: Address, allowed: Caller[], proof: Proof, more?: Options): Call {
  return { ...at("GET", address), allowed, proof, ...more };
}

export function post(
  address: Address,
  body: ByCaller<object | string>,
  allowed: Caller[],
  proof: Proof,
  more?: Options,
): Call {
  return { ...at("POST", address), body, allowed, proof, ...more };
}

/** The actions of one file under app/. */
export function actionsIn(file: string) {
  return (
    name: string,
    body: ByCaller<unknown[]>,
    allowed: Caller[],
    proof: Proof,
    more?: Options,
  ): Call => ({ entrance: `app/${file} ${name}`, body, allowed, proof, ...more });
}

/** The arguments of a form's action. */
export function form(fields: Record<string, string>): unknown[] {
  const data = new FormData();
  for (const [name, value] of Object.entries(fields)) data.set(name, value);
  return [null, data];
}
