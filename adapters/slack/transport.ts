import { STATUS_CODES } from "node:http";
import type { webApi } from "@slack/bolt";
import { request } from "undici";

/**
 * The little of `fetch` that Slack's client uses. The real one wraps each request and answer in
 * web streams, which took a fifth of a busy worker's time.
 */
export const leanFetch: webApi.FetchFunction = async (url, init = {}) => {
  const { method, headers, body, signal } = init;
  if (body instanceof FormData) return fetch(url, init);

  const answer = await request(url, { method, headers, body, signal });
  // Read at once, since a body that the client ignores would hold its connection.
  const bytes = await answer.body.arrayBuffer();
  const text = async (): Promise<string> => Buffer.from(bytes).toString();
  const { statusCode: status, headers: fields } = answer;
  return {
    url: String(url),
    ok: status >= 200 && status < 300,
    status,
    statusText: STATUS_CODES[status] ?? "",
    headers: {
      get: (name) => fields[name.toLowerCase()]?.toString() ?? null,
      entries: () => Object.entries(fields).map(([name, value]) => [name, String(value)]),
    },
    arrayBuffer: async () => bytes,
    text,
    json: async () => JSON.parse(await text()),
  };
};
