import { attachment } from "@/lib/formats/write/file-name";
import { exportFormatNamed, WRITERS } from "@/lib/formats/write/writers";
import type { ExportFormat } from "@/lib/formats/write/writers";

export function formatAskedFor(request: Request): ExportFormat | undefined {
  return exportFormatNamed(new URL(request.url).searchParams.get("as") ?? "json");
}

export function download(file: Blob | ArrayBuffer, name: string, format: ExportFormat): Response {
  return downloadAs(file, name, WRITERS[format]);
}

export function downloadAs(
  file: Blob | ArrayBuffer,
  name: string,
  { mediaType, ending }: { mediaType: string; ending: string },
): Response {
  return new Response(file, {
    headers: {
      "Content-Type": mediaType,
      "Content-Disposition": attachment(name, ending),
      "Cache-Control": "no-store",
    },
  });
}
