import "./install.mjs";

const { ensureDriver } = await import("./dependencies.mjs");
const { ensureCommands } = await import("./bundles.mjs");
await ensureDriver();
await ensureCommands();
process.argv.push("--dev");
await import(new URL("../bin/quizmaster.mjs", import.meta.url).href);
