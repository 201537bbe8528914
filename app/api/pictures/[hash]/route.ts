import { database } from "@/lib/server/database";
import { turnAway } from "@/lib/server/http/requests";
import { findPicture } from "@/lib/server/quiz/pictures";

/** Needs no sign-in: only those who are shown the question learn the picture's hash. */
export async function GET(
  _: Request,
  { params }: { params: Promise<{ hash: string }> },
): Promise<Response> {
  const picture = findPicture(database(), (await params).hash);
  if (!picture) return turnAway("notFound");
  return new Response(new Uint8Array(picture.bytes), {
    headers: {
      "Content-Type": picture.type,
      "Cache-Control": "private, max-age=31536000, immutable",
    },
  });
}
