import { requireSupportedNode } from "../bin/node-version.mjs";

// No top-level await here, so that a Node too old to parse it still gets its sentence.
requireSupportedNode();
import("./build.mjs").then(() => import(new URL("../bin/quizmaster.mjs", import.meta.url).href));
