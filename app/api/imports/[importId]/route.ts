import { storeImport } from "@/lib/server/authoring/import/imports";
import { database } from "@/lib/server/database";
import { turnAway } from "@/lib/server/http/requests";
import { readUpload } from "../upload";
import type { ImportRoute } from "../upload";

/** Replies in lines of JSON: progress reports from 0 to 1, and then the result. */
export async function POST(request: Request, route: ImportRoute): Promise<Response> {
  const read = await readUpload(request, route);
  if (!read.ok) return turnAway(read.refusal.code);
  const { authorId, importId, upload } = read.value;
  // The import goes on if the browser leaves. Sending it again then gets the stored result.
  let isHeard = true;
  const lines = new ReadableStream<Uint8Array>({
    async start(stream) {
      const say = (line: unknown): void => {
        if (isHeard) stream.enqueue(Buffer.from(`${JSON.stringify(line)}\n`));
      };
      say(await storeImport(database(), authorId, importId, upload, Date.now(), say));
      if (isHeard) stream.close();
    },
    cancel() {
      isHeard = false;
    },
  });
  return new Response(lines, {
    // Compression would hold the lines back until the end.
    headers: { "Content-Type": "application/x-ndjson", "Cache-Control": "no-store, no-transform" },
  });
}
