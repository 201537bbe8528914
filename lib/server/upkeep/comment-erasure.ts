/**
 * Takes the teacher's comments on the attempts that `where` picks out of their rooms' events, since
 * a comment may hold a name. Each event is padded to its old size, so that SQLite overwrites it
 * where it lies and leaves no copy behind.
 */
export function erasingComments(where: string): string {
  const without = "json_remove(event, '$.ruling.comment')";
  const bytes = (text: string): string => `length(cast(${text} as blob))`;
  return `update events
    set event = ${without} || printf('%*s', ${bytes("event")} - ${bytes(without)}, '')
    where play_id in (select room_id from attempts ${where})
    and instr(event, '"comment"') > 0
    and json_extract(event, '$.ruling.covers.attemptId') in (select id from attempts ${where})`;
}

export const OF_THE_PLAYER = "where player_id = :playerId";
