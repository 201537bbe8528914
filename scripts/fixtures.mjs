import "./build.mjs";
import { bundle } from "./bundles.mjs";

await bundle(["fixtures/write.ts"], "dist/fixtures");
await import(new URL("../dist/fixtures/write.js", import.meta.url).href);
