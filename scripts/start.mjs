import { requireSupportedNode } from "../bin/node-version.mjs";

// No top-level await here, so that a Node.js too old to parse it still gets the message.
requireSupportedNode();
import("./build.mjs").then(() => import(new URL("../bin/quizmaster.mjs", import.meta.url).href));
