import { _createCache, _createIntlFormatters, createTranslator } from "use-intl/core";
import formatCompiled from "use-intl/format-message/format-only";
import { expect, test } from "vitest";
import { wordsFor } from "./compiled";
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

function valuesFor(message: string, number: number) {
  const values = namesIn(message).map((name) =>
    name.startsWith("<") ? [name.slice(1), (inner: string) => `[${inner}]`] : [name, number],
  );
  return Object.fromEntries(values);
}

test.each(LOCALES)("every %s message reads the same in a browser as on the server", (locale) => {
  const t = createTranslator({ locale, messages: CATALOGUES[locale] });
  const sent = wordsFor(locale, Object.keys(CATALOGUES[locale]));
  expect(sent).toStrictEqual(JSON.parse(JSON.stringify(sent)));
  const options = { locale, formatters: _createIntlFormatters(_createCache()) };
  for (const [key, message] of flatten(CATALOGUES[locale])) {
    const compiled = key.split(".").reduce((tree, name) => tree[name], sent);
    for (const values of [0, 1, 2000].map((number) => valuesFor(message, number))) {
      expect(formatCompiled(key, compiled, values, options), key).toBe(t.markup(key, values));
    }
  }
});

test.each(LOCALES)("every %s message formats with the values that English is given", (locale) => {
  const errors: string[] = [];
  const messages = CATALOGUES[locale];
  const t = createTranslator({ locale, messages, onError: ({ message }) => errors.push(message) });
  for (const [key, english] of flatten(CATALOGUES.en)) {
    expect(t.markup(key as never, valuesFor(english, 2)), key).not.toBe("");
  }
  expect(errors).toEqual([]);
});
