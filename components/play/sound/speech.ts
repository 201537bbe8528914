import { isMuted, onMuteChange } from "./sound";

/** Systems label their Norwegian voices as either "no" or "nb". */
const SAME_LANGUAGE: Record<string, string> = { no: "nb", nn: "nb" };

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

/** Only local voices are used, since a network voice would send the text to a third party. */
function voiceFor(language: string): SpeechSynthesisVoice | undefined {
  const voices = (synthesis?.getVoices() ?? []).filter(
    ({ localService, lang }) => localService && languageOf(lang) === languageOf(language),
  );
  return voices.find((candidate) => candidate.default) ?? voices[0];
}

export function hasVoice(language: string): boolean {
  return voiceFor(language) !== undefined;
}

export function onVoicesChange(listener: () => void): () => void {
  synthesis?.addEventListener?.("voiceschanged", listener);
  return () => synthesis?.removeEventListener?.("voiceschanged", listener);
}

/** An iPad lets a page speak only after it has once spoken during a tap. */
export function wakeVoice(): void {
  synthesis?.speak(new SpeechSynthesisUtterance(""));
}

/** Speaks after whatever is being said. */
export function sayNext(text: string, language: string): void {
  const voice = voiceFor(language);
  if (!voice || isMuted()) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.voice = voice;
  utterance.lang = voice.lang;
  synthesis?.speak(utterance);
}

/** Speaks in place of whatever is being said. */
export function say(text: string, language: string): void {
  hush();
  sayNext(text, language);
}
