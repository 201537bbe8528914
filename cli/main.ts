import { readFileSync } from "node:fs";
import { join } from "node:path";
import { startOnSmallHeap } from "@/lib/server/http/heap";
import { setPackageRoot } from "@/lib/server/package-root";
import { parseCommandLine } from "./command";
import type { Command } from "./command";
import { errorCode, Failure } from "./failure";

const USAGE = `Usage: quizmaster [command] [options]

Commands:
  serve                 Run the app (the default)
    --port N              Port to listen on (or PORT; default 3000)
    --host ADDRESS        Address to listen on (or HOST; default all)
  account add NAME      Add an author's account
  account reset NAME    Give an account a new password
                          Both ask for the password, or read it from standard input
  convert FILE          Turn a file of questions into another format
    --to FORMAT           json, csv, xlsx, moodle, kahoot or text
    --out FILE            Where to write it (default standard output)
    --encoding NAME       How its letters are stored, such as windows-1251 (default a guess)
  import FILE...        Add files of questions to an author's library
    --account NAME        Whose library; --encoding as for convert
  export                Write an author's whole library as one file
    --account NAME        Whose library; --to and --out as for convert
  backup FILE           Copy the database, also while the server runs
  restore FILE          Check a backup and put it in the database's place
  judge                 Mark answers given as JSON Lines on standard input
    --marking M           classic, standard (the default) or forgiving

Options:
  --data DIR            The data folder (or QUIZMASTER_DATA)
  --help                Show this text
  --version             Show the version`;

// Loaded on demand, so that a command does not wait for another's libraries.
const COMMANDS = new Map<string, () => Promise<Command>>([
  ["serve", async () => (await import("./serve")).serve],
  ["account", async () => (await import("./account")).account],
  ["convert", async () => (await import("./convert")).convert],
  ["import", async () => (await import("./import")).importQuizzes],
  ["export", async () => (await import("./export")).exportQuizzes],
  ["backup", async () => (await import("./backup")).backup],
  ["restore", async () => (await import("./restore")).restore],
  ["judge", async () => (await import("./judge")).judge],
]);

const WITHOUT_DATABASE = ["convert", "judge"];

async function run(args: string[], packageRoot: string): Promise<void> {
  const { values: options, positionals } = parseCommandLine(args);
  if (options.help) return console.log(USAGE);
  if (options.version) {
    return console.log(JSON.parse(readFileSync(join(packageRoot, "package.json"), "utf8")).version);
  }
  const [name = "serve", ...words] = positionals;
  const load = COMMANDS.get(name);
  if (!load) throw new Failure(`There is no command "${name}": see quizmaster --help.`);
  if (!WITHOUT_DATABASE.includes(name)) (await import("./driver")).requireSoundDriver(packageRoot);
  const start = async (): Promise<void> => (await load())({ words, options, packageRoot });
  await (name === "serve" && !options.dev ? startOnSmallHeap(start) : start());
}

export async function main(args: string[], packageRoot: string): Promise<void> {
  setPackageRoot(packageRoot);
  // Whatever a command writes holds names or answers, so only its owner may read it.
  process.umask(0o077);
  try {
    await run(args, packageRoot);
  } catch (error) {
    if (error instanceof Failure) console.error(error.message);
    else if (error instanceof Error && errorCode(error).startsWith("ERR_PARSE_ARGS")) {
      console.error(`${error.message.split(/\.\s/)[0]}: see quizmaster --help.`);
    } else console.error(error);
    process.exitCode = 1;
  }
}
