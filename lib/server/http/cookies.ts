import { cookies } from "next/headers";
import { database } from "@/lib/server/database";
import { cameByHttps } from "./addresses";
import { cookieName, namesToRead } from "./cookie-names";

/** 400 days is the longest that browsers keep a cookie. */
const LASTING = { path: "/", maxAge: 400 * 24 * 60 * 60 };

/** This server's cookie of that kind, and never another's on the same host. */
export async function readCookie(stem: string): Promise<string | undefined> {
  const jar = await cookies();
  return namesToRead(database(), stem)
    .map((name) => jar.get(name)?.value)
    .find(Boolean);
}

/** Sets a cookie that scripts cannot read. Only actions and routes may call it. */
export async function setCookie(stem: string, value: string, reach = LASTING): Promise<void> {
  const secure = await cameByHttps();
  const options = { ...reach, httpOnly: true, sameSite: "lax", secure } as const;
  (await cookies()).set(cookieName(database(), stem, secure), value, options);
}
