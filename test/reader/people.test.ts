import { describe } from "vitest";
import { FRESH, PLANNED } from "./contexts.ts";
import { reads } from "./setup.ts";

describe("who is going, in a first message", () => {
  reads(FRESH, [
    [
      "me, niamh and tadhg want Ghent",
      "traveller{who:[me,niamh,tadhg] attendance:in} go{place:Ghent}",
    ],
    ["Ghent with tom", "go{place:Ghent} traveller{who:[me,tom] attendance:in}"],
    ["Ghent with ximena and bao", "go{place:Ghent} traveller{who:[me,ximena,bao] attendance:in}"],
    [
      "Wahey, me and Tom want Vienna",
      "traveller{who:[me,Tom] attendance:in} go{place:Vienna}",
      "Wahey",
    ],
    ["Ghent, me wife and 2 kids", "go{place:Ghent} party{size:4}"],
    ["Ghent, 5 of us but wiremu bailed so 4", "go{place:Ghent} party{size:4}", "wiremu bailed"],
  ]);
});

describe("someone whom the chat hasn't met", () => {
  reads(PLANNED, [
    ["niamh is vegan", "traveller{who:[niamh] diet:vegan}"],
    ["aoife only gets in on the 11th", "?traveller{who:[aoife] arrives:{day:11}}", "aoife"],
    [
      "anouk is joining us, she's coming from Bern",
      "traveller{who:[anouk] attendance:in} origin{place:Bern who:[anouk]}",
    ],
    ["add tamsin and olu, they're coming", "traveller{who:[tamsin,olu] attendance:in}"],
  ]);
});

describe("he and she", () => {
  reads(PLANNED, [["tom just rang, he can't come", "traveller{who:[tom] attendance:out}"]]);
});

describe("a household", () => {
  reads(FRESH, [
    ["Ghent with my husband and our 8 year old", "go{place:Ghent} party{size:3 ages:[8]}"],
    ["Ghent for me, my partner and both my parents", "go{place:Ghent} party{size:4}"],
  ]);
  reads(PLANNED, [
    ["no bed needed for me, I'm staying at my cousin's", "traveller{who:[me] local}"],
  ]);
});
