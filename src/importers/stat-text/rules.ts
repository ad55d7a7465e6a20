// The sentences of an action that the bot understands, in the wording of both editions.

import { spend } from '../../budget.ts';
import { ACTOR_RULES } from './actor-rules.ts';
import { AFFLICTION_RULES } from './affliction-rules.ts';
import { cloudRules } from './cloud-rules.ts';
import { FORM_RULES } from './form-rules.ts';
import { HIT_RULES } from './hit-rules.ts';
import { holdRules } from './hold-rules.ts';
import { LASTING_RULES } from './lasting-rules.ts';
import { MOVEMENT_RULES } from './movement-rules.ts';
import { addTerms, heldIn, nameOf, roundsIn } from './outcomes.ts';
import type { Paragraph } from './paragraph.ts';
import { unlessUnreadable, whole } from './phrases.ts';
import { RARE_RULES } from './rare-rules.ts';
import { gated, insist, type Rule, rule } from './rule.ts';
import { SAVE_RULES } from './save-rules.ts';
import type { Sentence } from './sentences.ts';
import { aimIn, gateIn } from './targets.ts';

const RULES_COST = 25;

/** Each reads a part of its sentence as one of the others. */
const COMPOUND = [
  rule(
    'a frightened creature is (?<outcomes>CONDITION) and (?<again>can repeat .+)',
    ({ outcomes, again }, paragraph) => {
      const read = paragraph.outcomes(outcomes);
      insist(paragraph.held.some((one) => nameOf(one) === 'frightened') && understands(paragraph, `it ${again}`));
      paragraph.addWhile('frightened', read);
    },
  ),
];

const PLAIN = [
  rule('(?<who>one creature charmed by SELF) (?<outcomes>takes .+)', ({ who = '', outcomes }, paragraph) => {
    const read = paragraph.outcomes(outcomes);
    paragraph.aim(insist(aimIn(who)));
    paragraph.add(read);
  }),
  // After a save it is not said to follow from a failure, so only a test of the failure puts it there.
  gated('(?<outcomes>.+)', ({ outcomes }, paragraph, gate) => {
    const read = paragraph.outcomes(outcomes);
    insist(paragraph.isWhole);
    const followsFailure = gate.when?.failedBy || (gate.when && /^it is also /.test(outcomes ?? ''));
    if (gate.when?.failedBy) insist(paragraph.save);
    insist(
      followsFailure || paragraph.current === paragraph.effects || read.every(({ type }) => type === 'lower-max-hp'),
    );
    // A creature that is petrified at once gets no second save.
    if (gate.when?.failedBy)
      addTerms(
        heldIn(read).filter((one) => nameOf(one) === 'petrified'),
        { lingers: true },
      );
    paragraph.add(read, gate, followsFailure ? paragraph.current : paragraph.effects);
  }),
];

const RULES: Rule[] = [
  ...holdRules(understands),
  ...AFFLICTION_RULES,
  ...HIT_RULES,
  ...SAVE_RULES,
  ...cloudRules(understands),
  ...COMPOUND,
  ...LASTING_RULES,
  ...ACTOR_RULES,
  ...MOVEMENT_RULES,
  ...FORM_RULES,
  ...RARE_RULES,
  ...PLAIN,
];

/** False, with nothing changed, unless all of it is understood. */
export function understands(paragraph: Paragraph, plain: string): boolean {
  spend(RULES_COST + plain.length / 4);
  const { rest, ...gate } = gateIn(plain);
  return RULES.some(({ pattern, read, gated: takesGate }) => {
    const found = pattern(takesGate ? rest : plain);
    return (
      found &&
      unlessUnreadable(() => {
        read(found, paragraph, gate);
        return true;
      })
    );
  });
}

/** "It must repeat the save at the end of its next turn. On a success, the effect ends. On a failure, it is petrified." */
const SECOND_SAVE = whole(
  'TARGET must repeat the save at the end of its next turn \\| on a success, the effect ends(?: on the target)? \\| on a failure, TARGET is petrified (?:for (?<count>\\d{1,2}) (?<unit>hour)s?|until freed by the greater restoration spell or other magic)',
);

function readSecondSave(paragraph: Paragraph, sentences: Sentence[]): boolean {
  const found = SECOND_SAVE(sentences.map(({ plain }) => plain).join(' | '));
  const worsens = found && unlessUnreadable(() => ({ save: paragraph.save, ...(found.count && roundsIn(found)) }));
  if (!worsens) return false;
  const duration = worsens.duration as { rounds: number } | undefined;
  Object.assign(worsens.save, { repeat: true, worsens: { condition: 'petrified', duration } });
  return true;
}

const SECOND_SAVE_SENTENCES = 3;

export function readSentences(paragraph: Paragraph, sentences: Sentence[]): void {
  for (let index = 0; index < sentences.length; index++) {
    const sentence = sentences[index] as Sentence;
    if (readSecondSave(paragraph, sentences.slice(index, index + SECOND_SAVE_SENTENCES)))
      index += SECOND_SAVE_SENTENCES - 1;
    else if (!understands(paragraph, sentence.plain)) paragraph.leaveToDm(sentence);
  }
}
