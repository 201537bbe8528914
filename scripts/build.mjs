import "./install.mjs";

const { ensureDriver } = await import("./dependencies.mjs");
const { ensureApp, ensureCommands } = await import("./bundles.mjs");
// The driver compiles beside the build, which has a core to spare and opens no database.
const driver = process.argv.includes("--without-driver") ? undefined : ensureDriver();
await ensureCommands();
await ensureApp();
await driver;
