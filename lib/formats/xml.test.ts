import { describe, expect, it } from "vitest";
import { childAt, childrenOf, descendantsOf, readXml, rootNameOf, textOf } from "./xml";

describe("XML", () => {
  it("is read without prefixes, with entities and CDATA as text", () => {
    const root = readXml(
      '<w:a><w:b w:v="1&amp;"/><c><b>&#229;<![CDATA[<!ENTITY &]]></b></c></w:a>',
    );
    expect(childAt(root, "b")?.attributes).toEqual({ v: "1&" });
    expect(descendantsOf(root, "b").map(textOf)).toEqual(["", "å<!ENTITY &"]);
  });

  it("leaves out of the tree what was taken on the way", () => {
    const root = readXml("<a><b/><c/><b></b></a>", ({ name }) => name === "b");
    expect(childrenOf(root).map(({ name }) => name)).toEqual(["c"]);
  });

  it("forgives a line break left open", () => {
    expect(textOf(readXml("<a>x<br>y</a>"))).toBe("xy");
  });

  it.each([
    '<!DOCTYPE a [<!ENTITY x "y">]><a>&x;</a>',
    '<!DOCTYPE a [<!ELEMENT a ANY><!-- > --><!ENTITY % x "y">]><a/>',
    '<a><!ENTITY x "y"></a>',
    '<a/><!entity x "y">',
  ])("that declares an entity is refused: %s", (text) => {
    expect(() => readXml(text)).toThrow("xmlEntities");
  });

  it.each([
    ["empty", ""],
    ["cut in a text", "<a><b>x"],
    ["cut in a tag", '<a><b c="'],
    ["cut in CDATA", "<a><![CDATA[x"],
    ["mis-nested", "<a><b><c></b></c></a>"],
    ["missing an end tag", "<a><b></a>"],
  ])("is refused when %s", (_, text) => expect(() => readXml(text)).toThrow("damaged"));

  it("has its root named past a prologue, where other text has none", () => {
    expect(rootNameOf('<?xml version="1.0"?><!-- <b> --><!DOCTYPE q><x:q>')).toBe("q");
    expect(rootNameOf("What is <b>?")).toBeUndefined();
  });
});
