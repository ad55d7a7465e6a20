// The sentences of an action that the bot understands, in the wording of both editions.
import { spend } from '../../budget.ts';
import { allEffects, ofType } from '../../engine/actions/effect-tree.ts';
import type { Size } from '../../model/abilities.ts';
import { addTerms, heldIn, nameOf, note, type Outcome, roundsIn } from './outcomes.ts';
import type { Paragraph, SaveEffect } from './paragraph.ts';
import {
  abilityIn,
  amountsIn,
  diceIn,
  type Groups,
  numberOf,
  type Pattern,
  saveIn,
  typesIn,
  Unreadable,
  unlessUnreadable,
  whole,
} from './phrases.ts';
import type { Sentence } from './sentences.ts';
import { type Aim, aimIn, gateIn } from './targets.ts';

/** `gate` is what an opening "If the target is …," asked. Only a rule that is marked `gated` is given one. */
type Read = (found: Groups, paragraph: Paragraph, gate: Aim) => void;
interface Rule {
  pattern: Pattern;
  read: Read;
  gated?: boolean;
}

const RULES_COST = 25;

const rule = (source: string, read: Read = () => {}): Rule => ({ pattern: whole(source), read });
const gated = (source: string, read: Read): Rule => ({ ...rule(source, read), gated: true });

function insist<T>(value: T | undefined | false): T {
  if (!value) throw new Unreadable();
  return value;
}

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

const SAVES = [
  rule(
    `(?:TARGET|each creature) takes (?<damage>DAMAGE) on a fail(?:ed save|ure)(?<half>,? (?:or|and) ${HALF} on a success(?:ful one|ful save)?)?`,
    ({ damage, half }, paragraph) => {
      const { save } = paragraph;
      paragraph.add([{ type: 'damage', amounts: amountsIn(damage) }]);
      if (half) save.half = true;
    },
  ),
  rule(
    '(?:each|any) creature(?: other than SELF)? that (?<when>(?:starts|ends) its turn) (?:there|in that area) (?<save>must .+)',
    ({ when, save }, paragraph) => {
      insist(understands(paragraph, `each creature ${save}`));
      paragraph.effects.push(
        note(`It befalls a creature that ${when} in the area, each time: \`force:true\` uses it again.`),
      );
    },
  ),
  gated(
    `(?:whenever SELF enters a creature's space, )?(?<who>.{1,160}?) (?:must (?:then )?(?:succeed on|make(?: on)?)|(?:then )?makes) ${THE_SAVE}(?:,? or (?<fail>.+)|, taking (?<taking>DAMAGE) on a fail(?:ed save|ure)(?<half>,? (?:or|and) ${HALF} on a success(?:ful one|ful save)?)?)?`,
    readSave,
  ),
  rule(`(?<who>(?:each|an?) (?:creature|target)|target) that fails ${THE_SAVE} (?<fail>.+)`, readSave),
  rule('(?<save>SAVE) save: dc (?<dc>DC)(?:, (?<who>.+))?', readSave),
  rule(
    `(?:on a fail(?:ed save|ure),|(?:first )?failure:) (?:SELF enters the creature's space, and )?(?<fail>.+?)(?<again>,? and repeats ${REPEATS}, ${ENDS})?`,
    (found, paragraph) => {
      const { save } = paragraph;
      paragraph.add(paragraph.outcomes(found.fail), {}, save.fail);
      if (found.again) save.repeat = true;
    },
  ),
  rule(
    `(?:on a success(?:ful save)?,|if the save is successful,|success:) (?:TARGET takes )?(?:${HALF}|half damage)(?: only)?(?:(?:,| and) isn't (?:flung away or )?(?:knocked prone|CONDITION|pushed))?(?:, and (?<pushed>is pushed FEET ft [a-z' ]{1,100}))?`,
    ({ pushed }, paragraph) => {
      const { save } = paragraph;
      save.half = insist(save.fail.some(({ type }) => type === 'damage'));
      if (pushed) save.success = [note(`The target ${pushed}.`)];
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
    `(?:TARGET can (?:also )?repeat ${REPEATS}|at the end of each of its turns, TARGET (?:repeats|can repeat) the save)(?<harder>, with disadvantage if SELF is within line of sight)?, ${ENDS}`,
    ({ harder }, { save }) => {
      save.repeat = insist(heldIn(save.fail).length > 0);
      if (harder) save.fail.push(note('The repeated save has disadvantage while the monster is within line of sight.'));
    },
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

/** "It must repeat the save at the end of its next turn. On a success, the effect ends. On a failure, it is petrified." */
const SECOND_SAVE = whole(
  'TARGET must repeat the save at the end of its next turn \\| on a success, the effect ends(?: on the target)? \\| on a failure, TARGET is petrified (?:for (?<count>\\d{1,2}) (?<unit>hour)s?|until freed by the greater restoration spell or other magic)',
);

const addWhile =
  (state?: string): Read =>
  (found, paragraph) =>
    paragraph.addWhile(state ?? found.state ?? '', paragraph.outcomes(found.outcomes));

const WAKES = '(?:someone|another creature) (?:uses|takes) an action to (?:wake it|shake it awake)';

function wakesOnDamage(paragraph: Paragraph): void {
  const asleep = heldIn(paragraph.current).filter((one) => nameOf(one) === 'unconscious');
  addTerms(insist(asleep.length > 0 && asleep), { endsOn: ['damage'] });
  paragraph.add([note('Another creature can wake it with an action.')], { when: asleep[0]?.when });
}

const LASTING = [
  rule(
    'the engulfed target (?<outcomes>.+), and it must succeed on (?<save>a dc DC SAVE save) at the start of each of OWN turns or take (?<damage>DAMAGE)',
    ({ outcomes, save, damage }, paragraph) => {
      paragraph.addWhile('engulfed', paragraph.outcomes(outcomes));
      paragraph.add([note(`As each of the monster's turns starts, the target makes ${save} or takes ${damage}.`)]);
    },
  ),
  rule(
    'instead, at the start of each of OWN turns, the target loses (?<dice>DICE) hit points due to blood loss',
    ({ dice }, paragraph) => {
      const ongoing = { amount: diceIn(dice), when: 'source-turn-start' } as const;
      paragraph.add([
        { type: 'lasting', effect: { name: paragraph.name, ongoing }, terms: { endsOn: ['source-dead'] } },
      ]);
    },
  ),
  rule(
    'while charmed by SELF, a target is (?<outcomes>incapacitated) and ignores the songs of other harpies',
    addWhile('charmed'),
  ),
  rule(
    'if SELF dies, a swallowed creature is no longer restrained by it and can escape from the corpse (?:by )?using (?<feet>FEET) ft of movement, exiting prone',
    ({ feet }, { effects }) => {
      const { effect } = insist(ofType(allEffects(effects), 'lasting').find((one) => one.effect.name === 'Swallowed'));
      effect.reminder = [effect.reminder, `can leave a corpse with ${feet} ft of movement, prone`]
        .filter(Boolean)
        .join('; ');
    },
  ),
  rule(
    'at the start of each of OWN turns, each target grappled by it takes (?<damage>DAMAGE)',
    ({ damage }, paragraph) =>
      paragraph.addWhile('grappled', paragraph.outcomes(`takes ${damage} at the start of each of the monster's turns`)),
  ),
  rule(
    "the target is (?<grapple>grappled \\(escape dc DC\\)) if it is an? (?<size>SIZE) or smaller creature and (?<proviso>SELF doesn't have two other creatures grappled)",
    ({ grapple, size, proviso }, paragraph) =>
      paragraph.add(paragraph.outcomes(grapple), {
        when: { maxSize: size as Size },
        proviso: `The grapple holds only if ${proviso}.`,
      }),
  ),
  rule(
    'a frightened creature is (?<outcomes>CONDITION) and (?<again>can repeat .+)',
    ({ outcomes, again }, paragraph) => {
      const read = paragraph.outcomes(outcomes);
      insist(paragraph.held.some((one) => nameOf(one) === 'frightened') && understands(paragraph, `it ${again}`));
      paragraph.addWhile('frightened', read);
    },
  ),
  rule(
    'otherwise, a creature that fails the save (?<outcomes>begins to turn to stone and is restrained)',
    ({ outcomes }, paragraph) =>
      paragraph.add(paragraph.outcomes(outcomes), { when: { lacks: ['petrified'] } }, paragraph.save.fail),
  ),
  rule(
    'the restrained creature must repeat the save at the end of its next turn, becoming petrified on a failure or ending the effect on a success',
    (_, { save }) => Object.assign(save, { repeat: true, worsens: { condition: 'petrified' } }),
  ),
  rule('until (?:this|the) grapple ends, (?<outcomes>.+)', addWhile('grappled')),
  rule('until this poison ends, (?<outcomes>.+)', addWhile('poisoned')),
  rule('until the curse ends, (?<outcomes>.+)', addWhile('cursed')),
  rule('while (?<state>[a-z]{1,12})(?: in this way)?, (?<outcomes>.+)', addWhile()),
  rule(
    '(?:the|an?) (?<state>swallowed|engulfed|cursed|frightened|poisoned|charmed) (?:target|creature) (?<outcomes>.+)',
    addWhile(),
  ),
  gated(
    'TARGET (?:is also (?<outcomes>CONDITION) (?:while poisoned in this way|for the same duration)|falls (?<asleep>unconscious) for the same duration, or until it takes damage or WAKES)'.replace(
      'WAKES',
      WAKES,
    ),
    ({ outcomes, asleep }, paragraph, { when }) => {
      const [base] = paragraph.held;
      paragraph.addWhile(nameOf(insist(base)), paragraph.outcomes(outcomes ?? asleep), when);
      if (asleep) wakesOnDamage(paragraph);
    },
  ),
  rule(
    `(?:this effect ends for a creature if the creature|the target wakes up if it) takes damage or (?:if )?${WAKES}`,
    (_, paragraph) => wakesOnDamage(paragraph),
  ),
  rule(
    '(?:these effects last|this effect lasts) for (?<count>\\d{1,4}) (?<unit>round|minute|hour)s?',
    (found, paragraph) => paragraph.endWith(roundsIn(found)),
  ),
  rule(
    'in addition, TARGET (?<limit>can (?:use|take) either an action or a bonus action on its turn, (?:but )?not both)',
    ({ limit }, { held }) => {
      const { effect } = insist(held.find((one) => one.type === 'lasting'));
      effect.reminder = [effect.reminder, limit].filter(Boolean).join('; ');
    },
  ),
  rule(
    "in addition, at the start of each of the target's turns, the target takes (?<damage>DAMAGE)",
    ({ damage }, paragraph) =>
      paragraph.addWhile('grappled', paragraph.outcomes(`takes ${damage} at the start of each of its turns`)),
  ),
  rule(
    'as an action, TARGET can make a dc (?<dc>DC) (?<ability>ABILITY) check, (?:bursting|escaping from) the webbing on a success',
    ({ dc, ability }, paragraph) => paragraph.endWith({ escape: { dc: Number(dc), ability: abilityIn(ability) } }),
  ),
  rule(
    'an engulfed creature can try to escape by taking an action to make a dc (?<dc>DC) (?<ability>ABILITY) check',
    ({ dc, ability }, paragraph) => paragraph.endWith({ escape: { dc: Number(dc), ability: abilityIn(ability) } }),
  ),
  rule(
    'the poison lasts until it is removed by the lesser restoration spell or similar magic',
    (_, { held }) => void insist(held.some((one) => nameOf(one) === 'poisoned' && !one.terms?.duration)),
  ),
  rule(
    '(?:this|the) reduction lasts until TARGET finishes a long rest|the target dies if this (?:effect|attack) reduces its hit point maximum to 0',
    (_, { current, effects }) => void insist([...current, ...effects].some(({ type }) => type === 'lower-max-hp')),
  ),
  rule(
    'until a (?:creature|target) takes an action to douse the fire, the target takes (?<dice>DICE) (?<type>fire) damage at the (?<edge>start|end) of each of its turns',
    ({ dice, type, edge }, paragraph) => {
      const ongoing = {
        amount: diceIn(dice),
        type: typesIn(type)[0],
        when: edge === 'end' ? 'turn-end' : 'turn-start',
      } as const;
      const reminder = 'a creature can take an action to douse the fire';
      paragraph.add([{ type: 'lasting', effect: { name: 'Ignited', ongoing, reminder } }]);
    },
  ),
];

/** A sentence that holds none of these, and no number, only describes. */
const RULE_WORDS =
  /\b(?:if|unless|until|while|when|whenever|must|can't|can|advantage|disadvantage|damage|hit|attacks?|saves?|checks?|speed|turn|actions?|bonus|immune|resistance|spells?|dies?|kills?|condition|prone|invisible|unconscious|and|[a-z]{3,}ed)\b/;
const WIDTH = '(?: that is FEET ft wide)?';

function describes({ words = '' }: Groups): void {
  insist(!RULE_WORDS.test(words.replace(/\b(?:multicolored|tattered)\b/, '')));
}

function readArea(found: Groups, paragraph: Paragraph): void {
  describes(found);
  const shape = (found.shape ?? 'line') as 'cone' | 'line';
  paragraph.aim({ area: { shape, feet: Number(found.feet) } });
}

const onSelf = (paragraph: Paragraph, outcomes: Outcome[]): void => {
  paragraph.add(outcomes.map((one) => ({ ...one, self: true })));
  if (paragraph.effects.every(({ self }) => self)) paragraph.aim({ targets: 'self' });
};

const SCENES = [
  rule(
    'SELF (?:magically )?teleports, along with any equipment it is wearing or carrying, up to (?<feet>FEET) ft to an unoccupied space it can see',
    ({ feet }, paragraph) =>
      onSelf(paragraph, [note(`It teleports up to ${feet} ft, to an unoccupied space that it can see.`)]),
  ),
  rule(
    'one (?<size>SIZE) or smaller object held or creature grappled by SELF (?<outcomes>is thrown .+)',
    ({ size, outcomes }, paragraph) => {
      const read = paragraph.outcomes(outcomes);
      paragraph.aim({ targets: 1, when: { maxSize: size as Size, has: ['grappled'] } });
      paragraph.add([...read, { type: 'remove', condition: 'grappled' }]);
    },
  ),
  rule(
    `SELF (?:exhales|spits|breathes) (?<words>WORDS) in an? (?<feet>FEET)-foot (?<shape>cone|line)${WIDTH}`,
    readArea,
  ),
  rule('SELF exhales an? (?<feet>FEET)-foot (?<shape>cone|line) of (?<words>WORDS)', readArea),
  rule('SELF exhales a line of (?<words>WORDS) that is (?<feet>FEET) ft long and FEET ft wide', readArea),
  rule('an? (?<feet>FEET)-foot-radius cloud of (?<words>WORDS) extends out from SELF', (found, paragraph) =>
    readArea({ ...found, shape: 'emanation' }, paragraph),
  ),
  rule(
    'SELF (?:hurls|spits) (?<words>WORDS) at a point it can see within (?<feet>FEET) ft of it',
    (found, paragraph) => {
      describes(found);
      paragraph.aim({ range: { feet: Number(found.feet) } });
    },
  ),
  rule('SELF (?:targets|fixes its gaze on) (?<who>.+)', ({ who = '' }, paragraph) => paragraph.aim(insist(aimIn(who)))),
  rule('SELF touches another creature(?: with its [a-z]{1,12})?', (_, paragraph) =>
    paragraph.aim({ targets: 1, range: { reach: 5 } }),
  ),
  rule(
    'SELF magically creates (?<count>three) bolts of lightning, each of which can strike a target SELF can see within (?<feet>FEET) ft of it',
    ({ feet }, paragraph) => paragraph.aim({ targets: 3, range: { feet: Number(feet) } }),
  ),
  rule("SELF (?:magically )?(?:emits|utters|beats|sings|unleashes|roars) (?<words>[a-z', -]{1,60})", describes),
  rule('the [a-z]{1,12} (?:explodes in a blinding flash of light on impact|spreads? around corners)'),
  rule('any equipment SELF wears or carries is invisible with (?:it|her|him)'),
  // The bot has no objects to set alight, and the next sentence says what burning does to a creature.
  rule("if the target is a flammable object that isn't being worn or carried, it also catches fire"),
  rule('if the target is a creature or a flammable object, it ignites'),
  rule(
    "(?:the explosion ignites )?flammable objects (?:in that area )?that aren't being worn or carried(?: in that area are ignited|, and it destroys OWN weapons)",
  ),
  rule('SELF kisses (?:a creature charmed by it or a willing creature)', (_, paragraph) =>
    paragraph.aim({ targets: 1 }),
  ),
  rule('SELF slams creatures grappled by it into each other or a solid surface', (_, paragraph) =>
    paragraph.aim({ when: { has: ['grappled'] } }),
  ),
  rule('SELF creates a shimmering, magical field around itself or (?<who>another .+)', ({ who = '' }, paragraph) =>
    paragraph.aim(insist(aimIn(who))),
  ),
  rule('SELF engulfs an? (?<size>SIZE) or smaller creature grappled by it', ({ size }, paragraph) => {
    paragraph.aim({ targets: 1, when: { maxSize: size as Size, has: ['grappled'] } });
    paragraph.add(paragraph.outcomes('is engulfed'));
  }),
  rule('blinding dust and sand swirls magically around SELF'),
  rule(
    'in addition, the touch removes all diseases and neutralizes all poisons afflicting the target',
    (_, paragraph) =>
      paragraph.add([
        { type: 'remove', condition: 'poisoned' },
        { type: 'end', name: 'Diseased' },
      ]),
  ),
  rule(
    "creatures within (?<feet>FEET) ft of SELF, including ones behind barriers and around corners, (?<outcomes>can't .+)",
    ({ feet, outcomes }, paragraph) => {
      paragraph.add(paragraph.outcomes(outcomes));
      paragraph.aim({ area: { shape: 'emanation', feet: Number(feet) } });
    },
  ),
  rule(
    'until the end of its next turn, SELF (?<outcomes>magically gains .+?),? and can use its (?<attack>WORDS) as a bonus action',
    ({ outcomes, attack }, paragraph) =>
      onSelf(paragraph, [
        ...paragraph.outcomes(`${outcomes} until the end of its next turn`),
        note(`It can use its ${attack} as a bonus action until then.`),
      ]),
  ),
  gated('it is subjected to the following effect', (_, paragraph, gate) => paragraph.aim(gate)),
  rule(
    'SELF (?:and its light )?magically (?:turns|becomes?) invisible until SELF attacks(?:(?:,| or) (?<spell>casts a spell))?(?:,? or (?<uses>uses WORDS))?, or until OWN concentration (?:ends|is broken)(?:, up to (?<count>\\d) (?<unit>hour))? \\(as if concentrating on a spell\\)',
    (found, paragraph) => {
      const endsOn: ('attack' | 'spell')[] = found.spell ? ['attack', 'spell'] : ['attack'];
      const also = found.uses ? [note(`It also ends when the monster ${found.uses}.`)] : [];
      onSelf(paragraph, [
        { type: 'apply', condition: 'invisible', terms: { endsOn, ...(found.count && roundsIn(found)) } },
        ...also,
      ]);
      paragraph.terms.concentration = true;
    },
  ),
  rule(
    '(?:response: )?SELF adds (?<ac>[1-9]) to its ac against (?:one melee attack that would hit it|that attack, possibly causing it to miss)',
    ({ ac }, paragraph) =>
      onSelf(paragraph, [
        {
          type: 'lasting',
          effect: { name: paragraph.name, ac: numberOf(ac) },
          terms: { duration: 'this-turn', endsOn: ['attacked'] },
        },
      ]),
  ),
  rule('(?!it )SELF (?<outcomes>(?:magically )?(?:regains|gains) .+)', ({ outcomes }, paragraph) =>
    onSelf(paragraph, paragraph.outcomes(outcomes)),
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

const RULES = [...SAVES, ...LASTING, ...SCENES, ...PLAIN];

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
