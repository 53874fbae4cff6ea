import type { Token } from "../token.ts";

export function wordSet(words: string): Set<string> {
  return new Set(words.trim().split(/\s+/));
}

/** Patterns step over these. */
export const ADVERBS = wordSet(`
  really just actually also definitely honestly literally probably basically still only even
  entirely completely totally absolutely kinda quite please now currently simply all both very super pretty
  massive massively proper hugely seriously strictly finally perfectly directly humanly physically lately genuinely`);

/** Words that carry nothing of a trip by themselves. */
export const GRAMMAR = new Set([
  ...ADVERBS,
  ...wordSet(`
  a an the this that these those some any each every another other others such one ones 's
  i me my mine we us our ours you your it its they them their he him his she her myself ourselves
  am is are be being been was were do does did doing have has had having will would can could shall
  should may might must lets let get gets getting got there here
  to of in on at for from with by about around into onto as up out over off through via per than
  and or but so then if because since while though although when where what which who how why
  too as well again anyway instead maybe perhaps rather either else ever yet already soon together
  want wants wanted wanting need needs needed like wish hope hoping think thinking thought guess
  prefer reckon suppose try trying able
  hiya heya howdy yo gday hola ciao namaste woohoo ngl imho lowkey
  ok okay oh ah um hmm well hey hi right alright yes sorry guys everyone folks team dude man mate
  lads gang pals chaps babe lol omg ugh geez wow yay ooh oops btw fyi tbh imo obviously anyways kindly bit little much
  , . ! ? - + & / : ; = ~ < > "`),
]);

/** Words of trip talk that add nothing once the facts around them are read. */
export const TRIP_TALK = wordSet(`
  trip trips holiday holidays vacation getaway break journey travel travels travelling tour
  itinerary plan plans planning planned go goes going head heading headed fly flies flying flight
  flights ticket tickets seat seats visit visiting see stay staying spend spending leave leaves
  leaving depart departs departing departure start starts starting come comes coming make making
  take taking find finding look looking search check help give show tell know say use put set keep
  change changed changes switch update book booking reserve reserving buy organise arrange sort
  intend love keen happy fancy interested dreaming idea thing things something anything stuff
  way round total overall altogether city place places destination location date dates time day
  option options available possible good great nice fine perfect cool lovely awesome amazing best
  better fun ideal works work sounds looks seems thanks sure wait mean meant bad news detail details
  ready duration real type sort kind same itself pure minimum based quick short new next first finally sometime somewhere whole entire full roughly
  approximately exactly ideally preferably least person people group party us caravan bot everything between away across`);

export const NEGATIONS = wordSet(
  "not no never without except nor neither nothing none nobody avoid",
);

/** Small words that may stand inside a noun phrase: "the tower of london". */
export const PHRASE_GLUE = wordSet("the a an of 's that this our my some &");

/** These say where or when, and so end the name of a thing. */
export const ADJUNCTS = wordSet(
  "somewhere sometime between before after during until earlier later ideally preferably hopefully",
);

/** Verbs that ask for something, and words that place it, can't be part of the thing asked for. */
export const COMMANDS = wordSet(`
  add include move push shift drop skip remove cut cancel swap replace switch change see saw visit go
  make keep put book find give take schedule looks sounds seems reschedule exclude removed dropped taken added included come moved return closes opens
  before after until`);

export function isGrammar(token: Token): boolean {
  return GRAMMAR.has(token.word) && (!token.span || /^(people|number)$/.test(token.span.kind));
}

export function isFiller(token: Token): boolean {
  return isGrammar(token) || (TRIP_TALK.has(token.word) && !token.span);
}

export const BE = "(am | is | are | 's | be | will be | being)";
/** Someone, known to the chat or not. */
export const WHO = "(<people> | <name>)";
/** Somewhere, known to the gazetteer or not. */
export const WHERE = "(<place> | <name>)";
export const AT_MOST = `(under | below | less than | max | maximum [of] | at most | up to | within
  | <
  | (no | not | nothing) (more than | over | above | longer than) | not ([to] exceed | (go | be | cost) (over | above | more than))
  | not [want to] (spend | spending | pay | paying | do | go | cost | be) (more than | over | above) | cap [it] [at | of]
  | capped at)`;
export const ROUGHLY = "(about | around | roughly | approximately | ~ | like)";
export const SOFTLY = `(if [at all] possible | ideally | preferably | if (we | you | i) can | prefer
  | prefers | preferred | rather | would be (nice | good | great) | try to | hopefully)`;
export const UNSURE =
  "(maybe | perhaps | possibly | might | potentially | if [we have | there is] time)";
export const AT_A_PUSH = `(at a (push | pinch | stretch)
  | if (need be | needed | necessary | pushed | (i | we) (must | have to | need to)))`;
export const AT_LEAST = "(at least | minimum [of] | min | no (less | fewer) than)";
/** Ways to turn down a place or a sight. */
export const UNWANTED = `(exclude | omit | delete | (leave | miss) out | do without | pass on
  | (not | no longer) (want | need | wish | plan | have) to (see | visit | do | go to | stay in)
  | (not | no longer) (fancy | feel like | care for) [seeing | visiting | going to]
  | no longer (want | need | visiting | going to | interested in)
  | (do | rather | lets | to | will | are | am) not [be] (see | visit | visiting | do | doing | go to | going to | include)
  | not think (i | we) (need | want) [to (see | visit | go to)] | decided (against | not to (see | visit | go to | do))
  | no need to (see | visit | do | go to))`;
/** Words that put a request politely or firmly, and add nothing to it. */
export const PADDING = `(make | be) sure | ensure | require | requires | required | decided | manage
  | (is | are | would be) (enough | plenty) | from now on | anymore | any more | after all | so far
  | due | always | feel | feels | slightly | somewhat | number of | amount of | this time | insist | note
  | appreciate | grateful | wonder | wondering | suggest | propose | recommend | adjust | modify | edit
  | amend | needed | necessary | important | personally | current | the way`;
