// The baseline for the app's figures: `node:http`, and one durable insert for each request.
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import Sqlite from "better-sqlite3";

const client = new Sqlite(process.argv[2]);
client.pragma("journal_mode = WAL");
client.pragma("synchronous = FULL");
client.exec("create table answers (body text)");
const insert = client.prepare("insert into answers values (?)");

const server = createServer(async (request, response) => {
  insert.run(await text(request));
  response.end("{}");
});
server.listen(0, "127.0.0.1", () => console.log((server.address() as AddressInfo).port));
