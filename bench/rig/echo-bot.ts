// The yardstick for `bench load`: Bolt and BullMQ with nothing between them.
import { App, webApi } from "@slack/bolt";
import { Queue, Worker } from "bullmq";
import { Redis } from "ioredis";

interface Echo {
  channel: string;
  text: string;
}

const { REDIS_URL = "", SLACK_BOT_TOKEN: token, SLACK_API_URL: slackApiUrl } = process.env;
const connection = new Redis(REDIS_URL, { maxRetriesPerRequest: null });

if (process.argv[2] === "ingress") {
  const queue = new Queue<Echo>("echo", { connection });
  const app = new App({
    token,
    signingSecret: process.env.SLACK_SIGNING_SECRET,
    processBeforeResponse: true,
    clientOptions: { slackApiUrl },
  });
  app.event("app_mention", async ({ event: { channel, text } }) => {
    await queue.add("echo", { channel, text }, { removeOnComplete: true });
  });
  await app.start({ port: Number(process.env.PORT), host: process.env.HOST });
} else {
  const client = new webApi.WebClient(token, { slackApiUrl });
  const echo = async ({ data }: { data: Echo }): Promise<void> => {
    await client.chat.postMessage(data);
  };
  // It is quicker with 32 slots than with 64 or 128.
  await new Worker<Echo>("echo", echo, { connection, concurrency: 32 }).waitUntilReady();
}
console.log("Serving");
