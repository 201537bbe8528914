import { makeInvitation, makeResetLink } from "@/lib/server/account/account-links";
import { hashOf, newId } from "@/lib/server/ids";
import { accepted } from "@/testing/school-scene";
import { secretSetting } from "@/lib/server/settings";
import { accounts as accountsTable, signIns } from "@/lib/server/tables/account";
import { dataFolderOf, listBackups } from "@/lib/server/upkeep/backups";
import {
  actionsIn,
  ADMIN,
  ANYBODY,
  AUTHORS,
  changes,
  downloads,
  form,
  get,
  goesTo,
  NOBODY,
  OWNER,
  shows,
} from "./calls";
import type { Call, Proof } from "./calls";
import { addQuickAccount, passwordOf } from "./scene";
import type { Scene } from "./scene";

const account = actionsIn("quizmaster/account/actions.ts");
const admin = actionsIn("quizmaster/admin/actions.ts");

const setsCookie =
  (pattern: RegExp): Proof =>
  ({ headers }) =>
    headers.getSetCookie().some((cookie) => pattern.test(cookie));
const signsIn = setsCookie(/^quizmaster\.sign-in\.[\w-]+=[^;]+;.*HttpOnly.*SameSite=lax/i);
const signsOut = setsCookie(/^quizmaster\.sign-in\.[\w-]+=;/);
const asksForPassword = shows('name="again"');
const CHOSEN = { password: "a newly chosen password", again: "a newly chosen password" };

function administering({ db, authors }: Scene): Call[] {
  const leaving = addQuickAccount(db, "leaving");
  const linkId = hashOf(accepted(makeInvitation(db, "", Date.now())).token);
  const backup = listBackups(dataFolderOf(db))[0]?.name ?? "";
  return [
    get("/quizmaster/admin", ADMIN, shows(leaving.name)),
    get(["/api/backups/[name]", backup], ADMIN, downloads, { tells: true }),
    admin("makeBackup", [], ADMIN, shows('"ok":true')),
    admin("inviteColleague", [""], ADMIN, changes("account_links")),
    admin("offerNewPassword", [authors.owner.id], ADMIN, changes("account_links")),
    admin("withdrawAccountLink", [linkId], ADMIN, changes("account_links")),
    admin("removeColleague", [leaving.id], ADMIN, changes("accounts")),
  ];
}

function followingLinks({ db }: Scene): Call[] {
  const forgetful = addQuickAccount(db, "forgetful");
  const invitation = accepted(makeInvitation(db, "", Date.now())).token;
  const reset = accepted(makeResetLink(db, forgetful.id, Date.now())).token;
  const withToken = (token: string) => () => form({ ...CHOSEN, name: newId(), token });
  return [
    get(["/quizmaster/invitation/[token]", invitation], ANYBODY, asksForPassword),
    get(["/quizmaster/new-password/[token]", reset], ANYBODY, asksForPassword),
    // Neither kind of link does the other's work.
    account("createInvitedAccount", withToken(reset), NOBODY, signsIn),
    account("chooseNewPassword", withToken(invitation), NOBODY, signsIn),
    account("createInvitedAccount", withToken(invitation), ["visitor"], signsIn, { once: true }),
    account("chooseNewPassword", withToken(reset), ["visitor"], signsIn, { once: true }),
  ];
}

function signingIn({ db, authors: { owner, colleague } }: Scene): Call[] {
  const right = { name: colleague.name, password: passwordOf(colleague.name) };
  const current = passwordOf(owner.name);
  const held = db.select().from(signIns).all();
  // Signing in or out ends the sign-in that the caller came with, and the next call needs it.
  const before = () => db.insert(signIns).values(held).onConflictDoNothing().run();
  return [
    get("/quizmaster/sign-in?next=/quizmaster/rooms", AUTHORS, goesTo("/quizmaster/rooms")),
    get("/quizmaster/account", AUTHORS, asksForPassword),
    account("signInHere", form(right), ANYBODY, signsIn),
    account("signInHere", form({ ...right, password: current }), NOBODY, signsIn),
    // The admin alone has not signed in anew.
    get("/quizmaster/account", ADMIN, asksForPassword),
    account("signOutHere", [], AUTHORS, signsOut, { before }),
    // Each of them still sends a copy of the cookie.
    get("/quizmaster/account", NOBODY, asksForPassword),
    account("changePassword", form({ ...CHOSEN, current }), OWNER, changes("accounts"), { before }),
    // The owner still sends the cookie from before.
    get("/quizmaster/account", ["colleague", "admin"], asksForPassword),
  ];
}

function claiming({ db }: Scene): Call[] {
  const token = secretSetting(db, "firstAccountToken");
  const withToken = (sent: string) => () => form({ ...CHOSEN, name: newId(), token: sent });
  const before = () => db.delete(accountsTable).run();
  return [
    get(`/quizmaster/first-account?token=${token}`, NOBODY, asksForPassword),
    get(`/quizmaster/first-account?token=${token}`, ANYBODY, asksForPassword, { before }),
    get("/quizmaster/first-account?token=wrong", NOBODY, asksForPassword),
    account("createFirstAccount", withToken(""), NOBODY, signsIn),
    account("createFirstAccount", withToken(token), ["visitor"], signsIn, { once: true }),
  ];
}

export function accounts(scene: Scene): Call[] {
  return [administering, followingLinks, signingIn, claiming].flatMap((part) => part(scene));
}
