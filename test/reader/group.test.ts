import { describe } from "vitest";
import { FRESH, PLANNED, POLLING, PROPOSED } from "./contexts.ts";
import { reads } from "./setup.ts";

describe("on a new trip", () => {
  reads(FRESH, [
    [
      "poll 13-17 may or 20-24, close it friday. me priya and dan are london, tom manchester",
      "poll{ranges:[{start:{month:5 day:13} end:{month:5 day:17}},{start:{month:5 day:20} end:{month:5 day:24}}] deadline:{weekday:fri}} origin{place:london who:[me,priya,dan]} origin{place:manchester who:[tom]}",
    ],
    ["whos the one with the low budget", "pry"],
  ]);
});

describe("with a plan", () => {
  reads(PLANNED, [
    ["raj said its fine to bump it back to 12k", "hearsay{who:raj} budget{amount:12000}"],
    ["shush for a bit", "hush{on}"],
    ["make tom the organiser", "role{role:organiser who:tom}"],
    ["lets go by majority vote", "decide-by{rule:majority}"],
    ["let's vote on lisbon or madrid", "poll{places:[lisbon,madrid]}"],
    ["poll: rome, paris or berlin", "poll{places:[rome,paris,berlin]}"],
    ["raj approves spending", "role{role:approver who:raj}"],
    ["be quiet", "hush{on}"],
    ["you can talk again", "hush{on:false}"],
    ["decide by unanimous vote within 24 hours", "decide-by{rule:unanimous hours:24}"],
    ["tom can edit", "role{role:editor who:tom}"],
  ]);
});

describe("during a poll", () => {
  reads(POLLING, [
    ["either works", "vote{answer:yes}"],
    ["13-17 works for me", "vote{answer:yes date:{day:13}}"],
    ["can't do the 20th", "vote{answer:no date:{day:20}}"],
    ["option 2 at a push", "vote{answer:if-need-be option:2}"],
    ["close the poll", "close-poll"],
  ]);
});

describe("with a candidate open", () => {
  reads(PROPOSED, [["tom said yes", "hearsay{who:tom}"]]);
});

describe("with a poll to settle", () => {
  reads({ ...POLLING, pollOptions: ["10–14 May", "17–21 May"] }, [
    [
      "17-21 is better for me. 10-14 only if it must be",
      "vote{answer:yes date:{day:17}} vote{answer:if-need-be date:{day:10}}",
    ],
    ["both dates are fine from my side", "vote{answer:yes}"],
    ["lock 10-14", "lock-poll{date:{day:10}}"],
  ]);
});

describe("about how things are run", () => {
  reads(PLANNED, [
    ["who's the organiser?", "show{what:roles}"],
    ["send us the day's plan at half 8 every morning", "morning-note{on time:08:30}"],
  ]);
  reads(PROPOSED, [
    ["approve tom's", "yes{whose:tom}"],
    ["no to priya's suggestion", "no{whose:priya}"],
  ]);
});
