import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { accounts } from "./accounts";
import { actionsIn, ANYBODY, CALLERS, changes, form, goesTo, OWNER, post } from "./calls";
import type { Call, Caller } from "./calls";
import { classes } from "./classes";
import { Client } from "./client";
import { entrances } from "./entrances";
import { games } from "./games";
import { households } from "./households";
import { library } from "./library";
import { rooms } from "./rooms";
import { passwordOf, privateTextIn, setScene } from "./scene";
import type { Scene } from "./scene";
import { quizShows } from "./shows";
import { together } from "./together";
import { expect, test } from "../support/test";

/** Each has a scene of its own, in which its calls are made in order. */
const AREAS = { households, quizShows, games, library, rooms, together, classes, accounts };

/** The nearest that another site can be: this very host, on another port. Nothing is sent to it. */
const ELSEWHERE = "127.0.0.1:1";

// One server loads every page once, where three would each load most of them.
test.describe.configure({ mode: "default" });

async function check(client: Client, scene: Scene, call: Call) {
  const expectOf = async (caller: Caller, isAllowed: boolean, origin?: string) => {
    const outcome = await client.make(call, caller, scene.cookies[caller], origin);
    const mayRead = caller === "owner" || call.watchers || (isAllowed && call.tells);
    const found = {
      worked: call.proof(outcome),
      changed: isAllowed ? [] : outcome.changedTables,
      told: mayRead ? [] : privateTextIn(outcome.text, caller, call.known ?? [], scene),
    };
    const label = `${call.entrance} ${call.path ?? ""} as ${caller} from ${origin ?? "here"}: ${outcome.status}`;
    expect.soft(found, label).toEqual({ worked: isAllowed, changed: [], told: [] });
  };
  call.before?.();
  const [first] = call.allowed;
  if (first && !call.entrance.startsWith("GET ")) {
    await expectOf(first, false, `http://${ELSEWHERE}`);
  }
  // The refused go first, so that the very same request is then seen to work.
  const refused =
    call.allowed === ANYBODY ? [] : CALLERS.filter((caller) => !call.allowed.includes(caller));
  const turns = call.once ? [...call.allowed, ...refused] : [...refused, ...call.allowed];
  for (const caller of turns) await expectOf(caller, call.allowed.includes(caller));
}

test("every page, route and action is listed, with a request that works", async ({ db }) => {
  const scene = await setScene(db);
  const working = Object.values(AREAS)
    .flatMap((area) => area(scene))
    .filter(({ allowed }) => allowed.length > 0);
  expect([...new Set(working.map(({ entrance }) => entrance))].sort()).toEqual(entrances());
});

for (const [name, area] of Object.entries(AREAS)) {
  test(`in ${name}, only those who may succeed, and never from another site`, async ({
    server,
    db,
  }) => {
    const [client, scene] = [new Client(server.loopback, db), await setScene(db)];
    for (const call of area(scene)) await check(client, scene, call);
  });
}

test("a write from a sandboxed page, whose origin is null, is refused", async ({ server, db }) => {
  const [client, scene] = [new Client(server.loopback, db), await setScene(db)];
  const calls = [
    actionsIn("players/actions.ts")("renewCode", [], OWNER, changes("household_codes")),
    post(
      ["/api/plays/[id]", scene.plays.simon.unfinished],
      { type: "leave" },
      OWNER,
      changes("events"),
    ),
  ];
  for (const call of calls) {
    const from = async (origin?: string) =>
      call.proof(await client.make(call, "owner", scene.cookies.owner, origin));
    expect([await from("null"), await from()]).toEqual([false, true]);
  }
});

test("no address leads off the server", async ({ server, db }) => {
  const [client, scene] = [new Client(server.loopback, db), await setScene(db)];
  const { name } = scene.authors.owner;
  const headers = { cookie: scene.cookies.owner };
  const account = actionsIn("quizmaster/account/actions.ts");
  const join = actionsIn("join/actions.ts");
  const tv = actionsIn("tv/actions.tsx");
  for (const start of ["http://", "//", "/\\", "/.//", "/\t/", "/../..//"]) {
    const next = start + ELSEWHERE;
    const calls = [
      account(
        "signInHere",
        form({ name, password: passwordOf(name), next }),
        OWNER,
        goesTo("/quizmaster"),
      ),
      join("handOverDevice", [next], OWNER, goesTo("/join/")),
      tv("takeBackControls", [next], OWNER, goesTo("/show/")),
    ];
    for (const call of calls) {
      // Signing in anew would end the owner's sign-in.
      const cookie = call === calls[0] ? "" : headers.cookie;
      expect(call.proof(await client.make(call, "owner", cookie))).toBe(true);
    }
    const page = await client.request(`/quizmaster/sign-in?${new URLSearchParams({ next })}`, {
      headers,
    });
    expect(page.goesTo).toBe("/quizmaster");
  }
  expect((await client.request(`//${ELSEWHERE}/`)).status).toBe(308);
});

test("behind an HTTPS proxy, the page after an action comes from this server itself", async ({
  server,
  db,
}) => {
  const { name } = (await setScene(db)).authors.owner;
  let visits = 0;
  const proxy = createServer((_, response) => response.end()).on("connection", () => visits++);
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const host = `127.0.0.1:${(proxy.address() as AddressInfo).port}`;
  const call = actionsIn("quizmaster/account/actions.ts")(
    "signInHere",
    form({ name, password: passwordOf(name), next: "/quizmaster/account" }),
    OWNER,
    goesTo("/quizmaster/account"),
  );
  const forwarded = { "x-forwarded-host": host, "x-forwarded-proto": "https" };
  const reply = await new Client(server.loopback, db, forwarded)
    .make(call, "owner", "", `https://${host}`)
    .finally(() => proxy.close());
  expect(reply.headers.getSetCookie().join()).toContain("Secure");
  expect(reply.text).toContain(name);
  expect(visits).toBe(0);
});

test("files and errors carry the guarding headers too, and no library serves routes of its own", async ({
  server,
  db,
}) => {
  const client = new Client(server.loopback, db);
  const script = /\/_next\/static\/[^"]+\.js/.exec((await client.request("/")).text)?.[0] ?? "";
  const statuses = {
    [script]: 200,
    "/icon.svg": 200,
    "/show/": 308,
    "/api/pictures": 405,
    "/none": 404,
    "/api/plays/%E0": 404,
    "/_next/static/none.js": 404,
    "/_next/image?url=/icon.svg&w=64&q=75": 404,
    "/api/auth/session": 404,
    "/api/auth/providers": 404,
    "/api/auth/callback/credentials": 404,
  };
  for (const [path, status] of Object.entries(statuses)) {
    expect.soft((await client.request(path)).status, path).toBe(status);
  }
});
