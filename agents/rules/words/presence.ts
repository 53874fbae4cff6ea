import type { Attendance } from "../../../src/trip/brief.ts";
import { BE, WHO } from "./grammar.ts";

const COME =
  "(come [along] | make (it | the trip) | go | join [us] | attend | be (coming | joining [us] | going))";
export const ARRIVE = `(arrive | arrives | arriving | land | lands | landing
    | reach | reaches | reaching | (get | gets | getting) (in | there | here) | join | joins | joining
    | (fly | flies | flying) in | be there | (meet | meets | meeting) us | gets to <place>
    | (turns | turning | shows) up | (come | comes | coming) (on | from) <date>)`;
export const NOT_UNTIL = `(can | will) not (${COME} | get (there | off | in | away) | be there
  | arrive) (until | before)`;
export const STEP_FREE = `((use | uses | in | need | needs) [a] wheelchair
  | wheelchair [user | access | accessible | friendly] | step free [access | everything]
  | (no | avoid | [routes] without) (stairs | steps) | can not (do | make | manage | climb) [many | a lot of | lots of] (stairs | steps)
  | (limited | reduced) mobility | mobility (issues | problems | scooter)
  | accessible (rooms | room | hotels | places) | roll in shower | (trouble | difficulty | struggles | struggle) with (stairs | steps))`;

export const ATTENDANCE: Record<Attendance, string> = {
  remote: `${WHO} [${BE} | will] (dials in | dialling in | dial in | remote
    | (joins | joining | join | attend | attending | take part) (remotely | online | by video)) [from <place>]`,
  maybe: `${WHO} (${BE} [a] (maybe | tentative | unsure | not sure (yet | if) | 50/50 | on the fence) $
    | (might | may) [not] [be able to] ${COME} $) | put ${WHO} down as [a] maybe
    | ${WHO} ${BE} not (sure | certain) [yet] [if | whether] <people> (can | will) ${COME} $`,
  out: `${WHO} (${BE} (out | not (coming | going | joining) | dropping out | no longer coming)
    | (can | will) (not | no longer) [be able to] ${COME} | [has | have] (dropped | pulled) out
    | [${BE} going to | will] (have | has) to (drop out | bail | pull out) [of (the | this) trip] | bailed | has cancelled | ${BE} not going to ${COME} | (is | am) not able to come) [anymore | any more | after all] $
    | (count | take | leave) ${WHO} (out | off) [the (trip | list)] $
    | (mark | put) ${WHO} [down] as (out | not coming) | (remove | drop) <people> [from the trip] $`,
  in: `${WHO} [${BE} | will] (in | coming [along] | joining [us] | coming as (my | our | a) guest | on board
    | (can | wants to | would like to) (come [along] | join [us] | make it) | come | join) [too | after all] $ | count ${WHO} in | ${WHO} will be there $ | ^ i am going $ | (mark | put) ${WHO} [down] as (in | coming | going)
    | (bringing | bring) a (guest | friend) [, | called | named] ${WHO}
    | (add | include | invite) <people> [to the (trip | group)] [as a guest] $ | (bringing | bring) <people>
    | sign <people> up | ${WHO} ${BE} (down | up for it | tagging along) $`,
};

/** Chat often leaves out the "I". */
export const OWN_ATTENDANCE = {
  out: `^ ((can | will) (not | no longer) [be able to] (come | make it) | [will] not [be] coming [on this one]
    | [going to] (have | going) to (drop out | bail | pull out) | dropping out) [anymore | any more | after all] $`,
  maybe: `^ ((might | may) [not] [be able to] (come | make it | join)
    | tentative [yes] | (put | mark | set) me [down] [as | to] [a] maybe | 50/50 | not sure [if | whether] i (can | will) (come | make it)) $`,
};
