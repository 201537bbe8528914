import { expect, test } from "vitest";
import { addressesBeside } from "./network";

const card = (address) => [{ address, family: "IPv4", internal: false }];
const interfaces = {
  wlan0: card("192.0.2.7"),
  eth0: card("198.51.100.9"),
  eth1: card("169.254.3.3"),
};
const boundTo = (address) => ({ bound: { address, family: "IPv4", port: 3000 }, interfaces });

test.each(["localhost", "127.0.0.1", "[::1]", "0.0.0.0", "quiz.localhost", "not a host"])(
  "offers every network's address, and never %s",
  (host) => {
    expect(addressesBeside(`http://${host}:3000`, boundTo("::"))).toEqual([
      "http://192.0.2.7:3000",
      "http://198.51.100.9:3000",
    ]);
    expect(addressesBeside(`http://${host}:3000`, boundTo("127.0.0.1"))).toEqual([]);
  },
);

test("puts first the address by which the teacher's own browser came", () => {
  expect(addressesBeside("http://198.51.100.9:3000", boundTo("::"))).toEqual([
    "http://198.51.100.9:3000",
    "http://192.0.2.7:3000",
  ]);
});
