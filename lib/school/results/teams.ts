import type { Translator } from "@/lib/i18n/translator";

export interface TeamResult {
  playerId: string;
  /** A neutral label once erased. */
  name: string;
  isErased: boolean;
  /** Pupils who were dealt to it and used no device. Only the teacher knows who was there. */
  dealt: { playerId: string; name: string; wasThere: boolean }[];
}

export function nameOfTeam(team: { name: string; number: number }, t: Translator): string {
  return team.name || t("marks.teams.numbered", { number: team.number });
}
