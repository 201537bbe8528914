/**
 * Puts another id for `:playerId` in the events of a game that is led from the front, which name its
 * teams and jokers by player. An event that recorded the move would lead from a pupil to their
 * erased seat. Ids have one length, so SQLite overwrites each event where it lies.
 */
export function replacingPlayer(toId: string): string {
  return `update events set event = replace(event, '"' || :playerId || '"', '"' || ${toId} || '"')
    where play_id = :roomId and instr(event, :playerId) > 0 and event ->> 'type' = 'led'`;
}
