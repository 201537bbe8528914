import { expect, test } from "vitest";
import { welcome } from "./welcome";
import type { Started } from "./welcome";

const card = (address: string, internal = false) => [{ address, family: "IPv4", internal }];

function printed(changes: Partial<Started> = {}) {
  return welcome({
    bound: { address: "::", family: "IPv6", port: 3000 },
    interfaces: {
      lo: card("127.0.0.1", true),
      wlan0: card("192.0.2.7"),
      docker0: card("198.51.100.1"),
    },
    dataFolder: "data",
    ...changes,
  } as Started);
}

test("gives the addresses that this computer and a phone can use, and no others", () => {
  expect(printed().match(/http\S+/g)).toEqual(["http://localhost:3000", "http://192.0.2.7:3000"]);
  expect(printed()).toContain("Anybody on this network can reach it");
});

test("behind a proxy, other devices are given the public address", () => {
  expect(printed({ publicUrl: "https://quiz.example" })).toContain(
    "devices:  https://quiz.example",
  );
});

test("says so when other devices cannot reach it", () => {
  expect(printed({ interfaces: {} })).toContain("not on a network");
  expect(printed({ bound: { address: "127.0.0.1", family: "IPv4", port: 80 } })).toContain(
    "this computer only",
  );
});

test("prints the first-account link only while there is one", () => {
  expect(printed({ firstAccountToken: "abc" })).toContain("/quizmaster/first-account?token=abc");
  expect(printed({ firstAccountToken: "abc", publicUrl: "https://quiz.example" })).toContain(
    "https://quiz.example/quizmaster/first-account",
  );
  expect(printed()).not.toContain("first-account");
});
