import { isMuted, onMuteChange } from "./sound";

/** Systems label their Norwegian voices either way. */
const SAME_LANGUAGE: Record<string, string> = { no: "nb" };

const synthesis = typeof speechSynthesis === "undefined" ? undefined : speechSynthesis;
// Chromium starts to load its voices only when it is first asked for them.
synthesis?.getVoices();
onMuteChange(hush);

function languageOf(tag: string): string {
  const [language = ""] = tag.toLowerCase().split(/[-_]/);
  return SAME_LANGUAGE[language] ?? language;
}

export function hush(): void {
  if (synthesis?.speaking || synthesis?.pending) synthesis.cancel();
}

/** Speaks in place of whatever is being said. A network voice would send the words away, so none is used. */
export function say(text: string, locale: string): void {
  hush();
  const voices = (synthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && languageOf(lang) === languageOf(locale),
  );
  const voice = voices.find((candidate) => candidate.default) ?? voices[0];
  if (!voice || isMuted()) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  synthesis?.speak(utterance);
}
