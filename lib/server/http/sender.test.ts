import { expect, test } from "vitest";
import { senderOf } from "./sender";

test("believes only a proxy's own entry, and only behind a proxy", () => {
  expect(senderOf("::ffff:192.0.2.1", "192.0.2.9", false)).toBe("192.0.2.1");
  expect(senderOf("127.0.0.1", "forged, 192.0.2.9:5123", true)).toBe("192.0.2.9");
  expect(senderOf("127.0.0.1", undefined, true)).toBe("127.0.0.1");
});

test("counts an IPv6 network as one sender", () => {
  const senders = ["2001:db8::1", "[2001:0DB8:0:0:a:b:c:d]:443", "2001:db8:0:1::1"];
  expect(senders.map((sender) => senderOf("::1", sender, true))).toEqual([
    "2001:db8:0:0",
    "2001:db8:0:0",
    "2001:db8:0:1",
  ]);
});
