import { ofType } from '../../engine/actions/effect-tree.ts';
import { heldIn, note, roundsIn } from './outcomes.ts';
import type { Paragraph, SaveEffect } from './paragraph.ts';
import { amountsIn, conditionIn, countIn, type Groups, saveIn } from './phrases.ts';
import { gated, insist, rule } from './rule.ts';
import { type Aim, aimIn } from './targets.ts';

function readSave(found: Groups, paragraph: Paragraph, gate: Aim): void {
  const { who = 'it', dc, save, other, magic, fail, taking, half } = found;
  const aim = insist((paragraph.isWhole || !paragraph.isHit) && aimIn(who));
  const effect: SaveEffect = {
    type: 'save',
    save: saveIn(save),
    ...(other && { or: saveIn(other) }),
    ...(dc && { dc: Number(dc) }),
    ...((magic?.includes('magic') || fail?.includes('magically')) && { magical: true }),
    ...(half && { half: true }),
    fail: taking ? [{ type: 'damage', amounts: amountsIn(taking) }] : fail ? paragraph.outcomes(fail) : [],
  };
  paragraph.addSave(effect, aim, gate);
}

const THE_SAVE =
  "an? (?:dc (?<dc>DC) )?(?<save>SAVE)(?: or (?<other>SAVE))? save(?: \\(target's choice\\))?(?<magic> against (?:this magic|disease|being magically petrified))?";
const HALF = '(?:only )?half (?:as much|the)(?: TYPE)?(?: damage)?';
const ENDS = 'ending the (?:effect|poison|CONDITION condition)(?: on itself)? (?:on a success|with a successful save)';
const REPEATS = 'the save (?:at the end of|on) each of its turns';
const FOR_A_DAY = 'for (?:the next )?24 hours';

export const SAVE_RULES = [
  rule(
    `(?:TARGET|each creature) takes (?<damage>DAMAGE) on a fail(?:ed save|ure)(?<half>,? (?:or|and) ${HALF} on a success(?:ful one|ful save)?)?`,
    ({ damage, half }, paragraph) => {
      const { save } = paragraph;
      paragraph.add([{ type: 'damage', amounts: amountsIn(damage) }]);
      if (half) save.half = true;
    },
  ),
  gated(
    `(?:whenever SELF enters a creature's space, )?(?<who>.{1,160}?) (?:must (?:then )?(?:succeed on|make(?: on)?)|(?:then )?makes) ${THE_SAVE}(?:,? or (?<fail>.+)|, taking (?<taking>DAMAGE) on a fail(?:ed save|ure)(?<half>,? (?:or|and) ${HALF} on a success(?:ful one|ful save)?)?)?`,
    readSave,
  ),
  rule(`(?<who>(?:each|an?) (?:creature|target)|target) that fails ${THE_SAVE} (?<fail>.+)`, readSave),
  rule(
    '(?<save>SAVE) save: dc (?<dc>DC)(?:, (?<who>.+?))?(?: \\(SELF can have (?:only|up to) (?<most>COUNT) creatures? swallowed at a time\\))?',
    (found, paragraph, gate) => {
      readSave(found, paragraph, gate);
      if (found.most) paragraph.need({ holding: { under: countIn(found.most), by: 'Swallowed' } });
    },
  ),
  rule(
    `(?:first )?failure: (?<fail>the target has the CONDITION condition)(?: until the end of its next turn, (?:when|at which point) it repeats the save| and repeats the save at the end of its next turn if it is still CONDITION, ${ENDS})`,
    ({ fail }, paragraph) => {
      paragraph.add(paragraph.outcomes(fail), {}, paragraph.save.fail);
      paragraph.save.repeat = true;
    },
  ),
  rule(
    'second failure: the target has the (?<condition>CONDITION) condition(?: instead of the CONDITION condition| for (?<count>\\d{1,2}) (?<unit>minute|hour)s?)',
    (found, { save }) => {
      const duration = found.count ? (roundsIn(found).duration as { rounds: number }) : undefined;
      save.worsens = insist(save.repeat && { condition: conditionIn(found.condition), duration });
    },
  ),
  rule(
    'this effect ends for the target if it takes damage or a creature within 5 ft of it takes an action to wake it',
    (_, { save }) => Object.assign(insist(save.worsens), { endsOn: ['damage'], escape: { by: 'wake' } }),
  ),
  rule(
    `(?:on a fail(?:ed save|ure),|(?:first )?failure:) (?:SELF enters the creature's space, and )?(?<fail>.+?)(?<again>,? and repeats ${REPEATS}, ${ENDS})?`,
    (found, paragraph) => {
      const { save } = paragraph;
      paragraph.add(paragraph.outcomes(found.fail), {}, save.fail);
      if (found.again) save.repeat = true;
    },
  ),
  rule(
    `(?:on a success(?:ful save)?,|if the save is successful,|success:) (?:TARGET takes )?(?:${HALF}|half damage)(?: only)?(?:(?:,| and) isn't (?:flung away or )?(?:knocked prone|CONDITION|pushed))?(?:, and is pushed (?<pushed>FEET) ft out of [a-z' ]{1,100})?`,
    ({ pushed }, paragraph) => {
      const { save } = paragraph;
      save.half = insist(save.fail.some(({ type }) => type === 'damage'));
      if (pushed) save.success = [{ type: 'move', how: 'push', far: Number(pushed) }];
    },
  ),
  rule(
    "if the save is successful, the target takes half the (?<type>TYPE) damage and isn't flung away or knocked prone",
    ({ type }, { effects }) => {
      const [save] = ofType(effects, 'save');
      insist(ofType(save?.fail ?? [], 'damage').some(({ amounts }) => amounts[0]?.type === type) && save).half = true;
    },
  ),
  rule(
    `(?:TARGET (?:can (?:also )?repeat|repeats) ${REPEATS}|at the end of each of its turns, TARGET (?:repeats|can repeat) the save)(?<harder>, with disadvantage if SELF is within line of sight)?, ${ENDS}`,
    ({ harder }, { save }) => {
      save.repeat = insist(heldIn(save.fail).length > 0);
      if (harder) save.harderInSight = true;
    },
  ),
  rule(
    `a target that succeeds on the save is immune to the WORDS of all (?<kind>[a-z]{1,20})(?: \\(but not WORDS\\)| and (?<own>WORDS)) ${FOR_A_DAY}`,
    ({ kind = '', own }, { save }) =>
      Object.assign(save, { immunity: true, immuneToKinds: own ? [own, kind] : [kind] }),
  ),
  rule(
    '(?:whenever TARGET takes damage|if the target suffers any harm(?<command> or receives a suicidal command)?), TARGET (?:can repeat|repeats) the save(?:, ending the effect(?: on itself)? on a success)?',
    ({ command }, { save }) => {
      insist(heldIn(save.fail).length > 0);
      Object.assign(save, save.repeat ? { repeatOnDamage: 'plain' } : { repeatAt: 'damage' });
      if (command) save.fail.push(note('A suicidal command lets the target repeat the save too.'));
    },
  ),
  rule(
    `each time SELF or OWN (?:allies|companions) do anything harmful to the target, it can repeat the save, ${ENDS}`,
    (_, { save }) => Object.assign(save, { repeatAt: 'damage', repeatIfFrom: 'source-side' }),
  ),
  rule(
    "on a success, the effect ends|if a creature's save is successful, the effect ends on it",
    (_, { save }) => void insist(save.repeat || save.repeatAt),
  ),
  rule(`TARGET can also repeat ${REPEATS}`, (_, { save }) => {
    save.repeat = insist(heldIn(save.fail).length > 0);
  }),
  rule(
    'if the save is successful, the target is pushed out of OWN space|on a successful save, the creature can choose to be pushed 5 ft back or to the side of SELF',
    (_, paragraph) => {
      paragraph.save.success = [{ type: 'move', how: 'push', far: 5 }];
    },
  ),
  // Nobody who could step aside would choose otherwise.
  rule(
    'a creature that chooses not to be pushed suffers the consequences of a failed save',
    (_, { save }) => void insist(save.success),
  ),
  rule('after (?<count>\\d{1,2}) (?<unit>minute)s?, it succeeds automatically', (found, paragraph) =>
    paragraph.endWith(roundsIn(found)),
  ),
  rule(
    `(?:if (?:a creature's|a target's) save is successful(?: or the effect ends for it)?, TARGET|if the target successfully saves against the effect, or if the effect on it ends, TARGET|a target that succeeds on the save|on a successful save, TARGET|success: TARGET|a target that successfully saves) is immune to OWN WORDS ${FOR_A_DAY}`,
    (_, { save }) => {
      save.immunity = true;
    },
  ),
];
