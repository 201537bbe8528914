import "./build.mjs";
import { bundle } from "./bundles.mjs";

await bundle(["bench/main.ts", "bench/bare-server.ts", "bench/holds/player.ts"], "dist/bench");
await import(new URL("../dist/bench/main.js", import.meta.url).href);
