import { parseArgs } from "node:util";

const OPTIONS = {
  data: { type: "string" },
  port: { type: "string" },
  host: { type: "string" },
  marking: { type: "string" },
  to: { type: "string" },
  out: { type: "string" },
  encoding: { type: "string" },
  account: { type: "string" },
  dev: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

type Parsed = ReturnType<typeof parseArgs<{ options: typeof OPTIONS; allowPositionals: true }>>;

export interface Invocation {
  /** The words after the command's own name. */
  words: string[];
  options: Parsed["values"];
  packageRoot: string;
}

export type Command = (invocation: Invocation) => Promise<void>;

export function parseCommandLine(args: string[]): Parsed {
  return parseArgs({ args, options: OPTIONS, allowPositionals: true });
}
