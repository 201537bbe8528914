import { expect, test } from "vitest";
import { newId } from "@/lib/server/ids";
import { offerCode, redeemCode } from "@/lib/server/play/play-codes";
import type { Pairing } from "@/lib/show/pairing";
import { scratchAuthor, scratchDatabase } from "@/testing/database";
import { ScratchGame } from "@/testing/together";
import { mayLead } from "./leaders";

function scene() {
  const db = scratchDatabase();
  const authorId = scratchAuthor(db);
  const game = new ScratchGame(db, authorId);
  const [playId, laptop, phone] = [game.room.id, newId(), newId()];
  const offer = (pairing: Pairing, from = laptop) => {
    const offered = offerCode(
      db,
      { playId, pairing },
      from,
      0,
      from === laptop ? authorId : undefined,
    );
    return offered.ok ? offered.value : offered.refusal.code;
  };
  const enter = (code: string, deviceId = phone) =>
    redeemCode(db, code, { deviceId, address: deviceId }, 0).ok;
  const leads = (deviceId = phone) =>
    mayLead(db, game.room.current, { authorId: undefined, deviceId });
  return { game, phone, offer, enter, leads };
}

test("a code lends the controls once, and asking for another takes them back", () => {
  const { offer, enter, leads } = scene();
  const code = offer("controls");
  expect([enter(code), leads()]).toEqual([true, true]);
  expect(enter(code, newId())).toBe(false);
  offer("controls");
  expect(leads()).toBe(false);
});

test("a television's code gives no controls, and no right to ask for them", () => {
  const { phone, offer, enter, leads } = scene();
  expect([enter(offer("screen")), leads()]).toEqual([true, false]);
  expect(offer("controls", phone)).toBe("notInControl");
});

test("a phone that a teacher lent the controls cannot change marks once the game is over", () => {
  const { game, offer, enter, leads } = scene();
  enter(offer("controls"));
  game.press().host({ type: "end" });
  expect(leads()).toBe(false);
  expect(offer("controls")).toBe("notInControl");
});
