import { PassThrough } from "node:stream";
import { expect, test } from "vitest";
import { readPassword } from "./password-prompt";

function typing(keys: string, isTTY: boolean) {
  const input = Object.assign(new PassThrough(), { isTTY });
  const output = new PassThrough({ encoding: "utf8" });
  const password = readPassword(input, output);
  input.end(keys);
  return { password, shown: () => output.read() };
}

test("takes the first line of a pipe, spaces and all, without prompting", async () => {
  const { password, shown } = typing(" blå himmel \r\nmore\n", false);
  expect(await password).toBe(" blå himmel ");
  expect(shown()).toBeNull();
});

test("asks twice on a terminal, and shows only the prompts", async () => {
  const { password, shown } = typing("secrex\x7ft\rsecret\r", true);
  expect(await password).toBe("secret");
  expect(shown()).toBe("Password: \nPassword again: \n");
});

test("refuses two passwords that differ", async () => {
  await expect(typing("one\rother\r", true).password).rejects.toThrow("not the same");
});

test("gives up at Ctrl-C", async () => {
  await expect(typing("half\x03", true).password).rejects.toThrow("Cancelled");
});
