import { wordSet } from "./grammar.ts";

/** Standard spellings, and the ways that people type them. Apostrophes are already gone. */
const VARIANTS: Record<string, string> = {
  "i am": "im",
  "i have": "ive",
  "i would": "id",
  "we have": "weve",
  "you are": "youre",
  "you have": "youve",
  "they are": "theyre",
  "he is": "hes",
  "she is": "shes",
  "it is": "its",
  "it will": "itll",
  "it would": "itd",
  "that is": "thats",
  "that will": "thatll",
  "that would": "thatd",
  "there is": "theres",
  "there will": "therell",
  "here is": "heres",
  "what is": "whats wats",
  "who is": "whos",
  "where is": "wheres",
  "when is": "whens",
  "how is": "hows",
  "can not": "cant cannot",
  "could not": "couldnt",
  "will not": "wont",
  "would not": "wouldnt",
  "should not": "shouldnt",
  "must not": "mustnt",
  "do not": "dont dnt",
  "does not": "doesnt",
  "did not": "didnt",
  "is not": "isnt aint",
  "are not": "arent",
  "was not": "wasnt",
  "were not": "werent",
  "have not": "havent",
  "has not": "hasnt",
  "out of": "outta",
  "want to": "wanna",
  "going to": "gonna",
  "have to": "gotta",
  "give me": "gimme",
  "let me": "lemme",
  "i do not know": "idk dunno",
  "never mind": "nvm nevermind nm",
  "per person": "pp",
  "per night": "pn",
  now: "rn atm",
  "trying to": "tryna",
  tickets: "tix",
  friends: "frnds",
  programme: "program",
  really: "rly",
  maybe: "mayb",
  please: "pls plz plss pleeease",
  thanks: "thx ty tnx thanx tysm ta cheers thankyou",
  yes: "yep yeah yup yea ya yah aye yess yesss yeh yh y",
  no: "nope nah naw noo nae",
  ok: "okay kk okey oki okie",
  hmm: "hm",
  um: "umm uh er erm",
  lol: "haha hahaha lmao hehe rofl",
  you: "u",
  your: "ur",
  are: "r",
  and: "n plus",
  what: "wat wht",
  with: "w",
  without: "w/o",
  because: "bc cos coz cuz cause",
  though: "tho",
  through: "thru",
  until: "til till untill",
  before: "b4",
  about: "abt",
  from: "frm",
  tomorrow: "tmrw tmrow tmw tmr tomoz tomorow tommorow tommorrow",
  tonight: "tonite",
  people: "ppl pax persons peeps",
  possible: "poss",
  probably: "prob probs prolly",
  definitely: "def deffo defo",
  obviously: "obvs obv",
  approximately: "approx",
  something: "smth sth",
  including: "incl inc",
  excluding: "excl",
  night: "nite nt",
  nights: "nites nts",
  week: "wk",
  weeks: "wks",
  weekend: "wknd wkend",
  year: "yr",
  years: "yrs",
  hour: "hr",
  hours: "hrs",
  minutes: "mins",
  evening: "eve",
  afternoon: "arvo",
  paid: "payed",
  yesterday: "yday",
  myself: "meself",
  "i guess": "ig",
  umbrella: "brolly",
  vegetarian: "veg",
  birthday: "bday",
  holiday: "hols vacay",
  travelling: "traveling",
  travellers: "travelers",
  traveller: "traveler",
  cancelled: "canceled",
  organise: "organize",
  organiser: "organizer",
  organising: "organizing",
  centre: "center",
  theatre: "theater",
  neighbourhood: "neighborhood",
  favourite: "favorite fave fav",
  accommodation: "accom accomodation",
};

export const STANDARD_SPELLING = new Map(
  Object.entries(VARIANTS).flatMap(([standard, variants]) =>
    variants.split(" ").map((variant): [string, string] => [variant, standard]),
  ),
);

/** Straight after a figure: "3n", "40e". */
export const UNIT_LETTERS = new Map([
  ["n", "nights"],
  ["d", "days"],
  ["w", "weeks"],
  ["e", "euros"],
]);

/** Words that are contractions only before one of these: "were going", but "were there". */
export const DOUBTFUL_CONTRACTIONS = [
  { word: "ill", means: "i will", before: /^(?!and$|so$|with$|today$)[a-z]/ },
  { word: "wed", means: "we would", before: /^(like|love|prefer|rather|want|need|be|have)$/ },
  {
    word: "well",
    means: "we will",
    before: /^(be|go|need|take|have|fly|leave|arrive|land|drive|stay|get)$/,
  },
  {
    word: "were",
    means: "we are",
    before: /ing$|^(\d+|in|into|from|not|a|all|both|off|on|big|keen|two|four)$/,
  },
];

export const ENDINGS: Record<string, string> = {
  m: "am",
  re: "are",
  ve: "have",
  ll: "will",
  d: "would",
};

export const SYMBOLS: Record<string, string> = {
  "👍": "yes",
  "👌": "yes",
  "✅": "yes",
  ":+1:": "yes",
  ":thumbsup:": "yes",
  ":white_check_mark:": "yes",
  "👎": "no",
  "❌": "no",
  ":-1:": "no",
  ":thumbsdown:": "no",
  "->": "then",
  "=>": "then",
  "→": "then",
  "➡": "then",
  "(": ",",
  ")": ",",
  "–": "-",
  "—": "-",
  "&": "and",
  "+": "and",
  "@": "at",
  "%": "percent",
  "\n": ".",
  "…": ".",
};

/** A word that isn't English, and is one slip away from one of these, is taken for it. */
export const KEYWORDS = wordSet(`
  january february march april august september october november december monday tuesday wednesday
  thursday friday saturday sunday tomorrow weekend weeks nights night days morning afternoon evening
  budget cheaper euros dollars pounds people person adults children everyone everything travelling
  leaving flying going arrive arriving returning flight flights train trains hotel hotels hostel
  apartment direct booked booking confirm cancel reject itinerary calendar museum museums history
  hiking beaches shopping nightlife architecture restaurant restaurants vegetarian wheelchair
  relaxed slower instead actually maybe please thanks dinner weather options second with from under
  around about remove change anniversary between should would something somewhere earliest want show plan`);

/** Everyday words that the dictionary lacks. */
export const CHAT_WORDS = wordSet(`
  amtrak eurostar shinkansen interrail venmoed amex mastercard bbq
  prepone casa foodie foodies tapas veggie veggies vegan pescatarian halal coeliac celiac airbnb offsite hiking
  tiktok instagram insta wifi app online email bot google uber mum mom hubby bf gf fiance fiancee
  walkable touristy chill chilled gelato sushi ramen brunch spa spas gym roadmap nonstop layover
  layovers stopover ics csv json pdf html ical url quid ish max min lgtm yolo meh bro btw asap
  english british american french spanish italian german portuguese greek japanese chinese indian
  irish dutch thai mexican nigerian canadian australian european asian christmas easter xmas`);

/** First names that are also towns, or words. They are people unless the trip goes there. */
export const FIRST_NAMES = wordSet(`
  aaron abby adam ahmed aisha alex ali alice amir amit amy ana andrew andy anna arjun ben beth bob
  brian cara carl carlos carmen charlie chloe chris claire dan daniel dave david deepa diego ed elena
  eli ella ellie emily emma eric eva fatima femi fiona gemma george greg hannah harry helen hugo ian
  imran ines isla jack jake james jamie jane jason jen jenny jess jo joe john jon jonas jose josh juan
  julia karen kate katie kevin kim laura lauren lea leo liam lily lisa liz luca lucas lucy luis luke
  marco maria marta martin mary matt maya megan mei mia michael mike molly nadia neha nick nina noah
  nora oliver olivia ollie omar pablo paul pedro pete peter phil pooja priya rachel rahul raj ravi
  rob rohan rosa ryan sam sara sarah sean simon sophie steph steve sue theo tim tom tony vikram wei
  yuki yusuf zara zoe`);
