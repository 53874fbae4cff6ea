import { type Connection, script } from "./connection.ts";
import type { ChatPart, Keys, ShardPart } from "./keys.ts";

/** An entry's id and key, read without parsing its record. */
const ENTRY_LUA = `
  local function idOf(entry) return entry and string.match(entry, "^%S*") end
  local function keyOf(entry) return string.match(entry, "^%S* (%S*)") end
`;

type ChatScript<Result> = (
  redis: Connection,
  keys: Keys,
  chatId: string,
  args?: (string | number)[],
) => Promise<Result>;

/** A script on one chat. It finds each key under its part's name, and the chat's id as `chat`. */
export function chatScript<Result>(
  parts: (ChatPart | ShardPart)[],
  lua: string,
): ChatScript<Result> {
  const run = script<Result>(`
    local ${parts.join(", ")} = unpack(KEYS)
    local chat = table.remove(ARGV)
    ${ENTRY_LUA} ${lua}
  `);
  return (redis, keys, chatId, args = []): Promise<Result> => {
    const names = parts.map((part) =>
      part === "pending" || part === "timers" ? keys.shard(chatId, part) : keys.chat(chatId, part),
    );
    return run(redis, names, [...args, chatId]);
  };
}
