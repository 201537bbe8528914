import { createTranslator } from "use-intl/core";
import { expect, test } from "vitest";
import { LOCALES } from "./locales";
import { CATALOGUES } from "./translator";

function flatten(tree: object, path = ""): [string, string][] {
  return Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string"
      ? [[path + key, value] as [string, string]]
      : flatten(value, `${path}${key}.`),
  );
}

/** Arguments and tags. A branch of a plural or select, which follows its selector, is neither. */
function namesIn(message: string) {
  const found = message.matchAll(/(?<!(?:\bone|\bother|=\d+) )\{(\w+)[,}]|<(\w+)>/g);
  return [...new Set([...found].map(([, argument, tag]) => argument ?? `<${tag}`))];
}

test.each(LOCALES)("every %s message formats with the values that English is given", (locale) => {
  const errors: string[] = [];
  const messages = CATALOGUES[locale];
  const t = createTranslator({ locale, messages, onError: ({ message }) => errors.push(message) });
  for (const [key, english] of flatten(CATALOGUES.en)) {
    const values = namesIn(english).map((name) =>
      name.startsWith("<") ? [name.slice(1), (inner: string) => inner] : [name, 2],
    );
    expect(t.markup(key as never, Object.fromEntries(values)), key).not.toBe("");
  }
  expect(errors).toEqual([]);
});
