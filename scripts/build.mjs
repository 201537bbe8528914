import "./install.mjs";

const { ensureDriver } = await import("./dependencies.mjs");
const { ensureApp, ensureCommands } = await import("./bundles.mjs");
// Compiling keeps one core busy, and the build opens no database.
const driver = process.argv.includes("--without-driver") ? undefined : ensureDriver();
await ensureCommands();
await ensureApp();
await driver;
