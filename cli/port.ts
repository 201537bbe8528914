import { errorCode, Failure } from "./failure";

const DEFAULT_PORT = 3000;

export function parsePort(text: string | undefined): number {
  if (!text) return DEFAULT_PORT;
  if (/^\d{1,5}$/.test(text.trim()) && Number(text) <= 65535) return Number(text);
  throw new Failure(`"${text}" is not a port: give a number from 1 to 65535.`);
}

/** The error as a `Failure`, where its cause is one that the user can mend. */
export function explainListenError(error: unknown, port: number, host?: string): unknown {
  // npm keeps for itself the options that come before a `--`.
  const start = process.env.npm_lifecycle_event === "start" ? "npm start -- " : "";
  const another = `${start}--port ${port < 1024 || port === 65535 ? DEFAULT_PORT : port + 1}`;
  switch (errorCode(error)) {
    case "EADDRINUSE":
      return new Failure(
        `Port ${port} is busy: stop the program that is using it (Quizmaster may be running already), or choose another with \`${another}\`.`,
      );
    case "EACCES":
      return new Failure(`You may not use port ${port}: choose another with \`${another}\`.`);
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new Failure(
        `${host} is not an address of this computer: change --host or HOST, or leave it out.`,
      );
    default:
      return error;
  }
}
