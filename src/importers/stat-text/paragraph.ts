// The effects of a paragraph, as its sentences are read one after another.
import { allEffects, ofType } from '../../engine/actions/effect-tree.ts';
import type { Action, EffectOf, Lasting } from '../../model/action.ts';
import type { EndingTerms, TargetTest } from '../../model/effect.ts';
import type { Trigger } from '../../model/trait.ts';
import { addTerms, type Held, heldIn, nameOf, note, type Outcome, outcomesIn } from './outcomes.ts';
import { Unreadable } from './phrases.ts';
import { noteTexts, type Sentence } from './sentences.ts';
import type { Aim } from './targets.ts';

export type Rider = EffectOf<'attack'>['hit'][number];
export type SaveEffect = EffectOf<'save'>;

export type Setting = Partial<Pick<Paragraph, 'known' | 'triggers'>>;

const ABOUT_A_SAVE = /\bsave\b|\bdc \d/;
const ABOUT_A_FAILURE = /\b(?:target|creature|effect|reduction|curse|disease|poison|wound)\b/;
const ABOUT_A_SUCCESS = /^(?:on a success|success|failure or success|if the save is successful)|succeeds|successfully/;
const ONLY_AT_ZERO = /^if the \w+ damage reduces the target to 0|^a creature reduced to 0/;
const ONLY_AT_DEATH = /^if the target is killed|slain|dies from|under its control at one time$/;

/** A rule reads its sentence first, and throws `Unreadable` before it changes anything here. */
export class Paragraph {
  readonly name: string;
  /** Of the hit, or of the action if it is no attack. */
  readonly effects: Rider[] = [];
  readonly terms: Partial<Action> = {};
  /** What it says of the attack roll, if it is a hit. */
  readonly attack: Pick<EffectOf<'attack'>, 'hitsHeld' | 'criticalTimes'> = {};
  /** The creature's other actions. */
  readonly known: (Action & { name: string })[];
  /** Where it can put what the creature's sheet must hold for it. Without a sheet there is nowhere. */
  readonly triggers?: Trigger[];
  /** For the next effects, from a sentence that only picks the targets. */
  when?: TargetTest;
  /** Once a sentence is left to the DM, what follows may hang on it. */
  isWhole = true;
  readonly isHit: boolean;
  #save?: SaveEffect;
  /** The conditions and lasting effects that were given last, which later sentences speak of. */
  #held: Held[] = [];
  readonly #unread = new Map<Rider[], Sentence[]>();
  readonly #atZero: Sentence[] = [];
  readonly #atDeath: Sentence[] = [];

  constructor(name: string, isHit = false, { known = [], triggers }: Setting = {}) {
    this.known = known;
    this.triggers = triggers;
    this.name = name;
    this.isHit = isHit;
  }

  get save(): SaveEffect {
    if (!this.#save) throw new Unreadable();
    return this.#save;
  }

  get held(): Held[] {
    if (!this.#held.length) throw new Unreadable();
    return this.#held;
  }

  /** The list that sentences about the target add to. */
  get current(): Rider[] {
    return this.#save?.fail ?? this.effects;
  }

  /** The latest lasting effect that has been given and that passes the test. */
  lasting(test: (effect: Lasting) => unknown = () => true): EffectOf<'lasting'> {
    const found = ofType(allEffects(this.effects), 'lasting').findLast(({ effect }) => test(effect));
    if (!found) throw new Unreadable();
    return found;
  }

  /** Besides what it needed before. */
  need(test: TargetTest): void {
    this.terms.needs = (this.terms.needs ?? [{}]).map((one) => ({ ...one, ...test }));
  }

  /** What has been given under this name is given only if the test holds. */
  limit(name: string, test: TargetTest): void {
    const given = heldIn(allEffects(this.effects)).findLast((one) => nameOf(one) === name);
    if (!given) throw new Unreadable();
    given.when = { ...given.when, ...test };
  }

  outcomes(text = ''): Outcome[] {
    const outcomes = outcomesIn(text, this.name);
    if (!outcomes) throw new Unreadable();
    return outcomes;
  }

  aim({ when, ...terms }: Aim): void {
    Object.assign(this.terms, terms);
    if (when) this.when = { ...this.when, ...when };
  }

  addSave(save: SaveEffect, { when, ...terms }: Aim, gate: Aim): void {
    this.aim(terms);
    const tests = { ...this.when, ...when, ...gate.when };
    this.#save = { ...save, fail: [], ...(Object.keys(tests).length > 0 && { when: tests }) };
    this.effects.push(this.#save);
    this.#held = [];
    this.add(save.fail);
  }

  add(outcomes: Rider[], { when: gate }: Aim = {}, list = this.current): void {
    const when = list === this.effects && this.when ? { ...this.when, ...gate } : gate;
    const isGrappled = heldIn([...list, ...outcomes]).some((one) => nameOf(one) === 'grappled');
    // Under these rules a grappled creature is already restrained.
    const kept = outcomes.filter(
      (one) =>
        !(isGrappled && one.type === 'apply' && one.condition === 'restrained' && one.terms?.while === 'grappled'),
    );
    for (const one of kept) list.push(when ? Object.assign(one, { when: { ...when, ...one.when } }) : one);
    if (heldIn(kept).some((one) => !one.terms?.while)) this.#held = heldIn(kept);
  }

  /** What lasts only while the target has `state`, and so befalls only those who were given that. */
  addWhile(state: string, outcomes: Outcome[], gate?: TargetTest): void {
    const base = heldIn(this.current).findLast(
      (one) => nameOf(one).toLowerCase() === state || (state === 'cursed' && one.type === 'lasting'),
    );
    if (!base) throw new Unreadable();
    const twin = heldIn(this.current).find((one) => one.type === 'lasting' && one.terms?.while === nameOf(base));
    const rest = outcomes.filter((one) => !joinsBase(base, one) && !(twin && joinsBase(twin, one)));
    addTerms(heldIn(rest), { while: nameOf(base) });
    // Its own test may no longer hold: a grapple ends once the target has been swallowed.
    const when = base.when || gate ? { ...(base.when && { from: [nameOf(base)] }), ...gate } : undefined;
    const usual = this.when;
    this.when = undefined;
    this.add(rest, { when });
    this.when = usual;
  }

  endWith(terms: EndingTerms): void {
    addTerms(this.held, terms);
  }

  /** The sentences that follow one about another save are not about this one. */
  leaveToDm(sentence: Sentence): void {
    const { plain } = sentence;
    this.isWhole = false;
    const later = ONLY_AT_ZERO.test(plain) ? this.#atZero : ONLY_AT_DEATH.test(plain) && this.#atDeath;
    if (later) {
      later.push(sentence);
      return;
    }
    const failed = this.#save?.fail.length && ABOUT_A_FAILURE.test(plain) && !ABOUT_A_SUCCESS.test(plain);
    const list = failed ? this.current : this.effects;
    this.#unread.set(list, [...(this.#unread.get(list) ?? []), sentence]);
    if (!plain || (ABOUT_A_SAVE.test(plain) && /\bdc \d|repeat/.test(plain)))
      [this.#save, this.#held] = [undefined, []];
  }

  finish(): Rider[] {
    for (const [list, sentences] of this.#unread) list.push(...noteTexts(sentences).map(note));
    const toldIf = (when: TargetTest, sentences: Sentence[]): Rider[] =>
      noteTexts(sentences).map((text) => ({ ...note(text), when }));
    return [...this.effects, ...toldIf({ hpAtMost: 0 }, this.#atZero), ...toldIf({ dead: true }, this.#atDeath)];
  }
}

/** Folds an effect into the one that it rides on, where that says the same. True if nothing is left of it. */
function joinsBase(base: Held, one: Outcome): boolean {
  if (one.type !== 'lasting') return false;
  const { name: _name, ...terms } = one.effect;
  if (base.type === 'lasting' && !Object.keys(terms).some((key) => key in base.effect)) {
    Object.assign(base.effect, terms);
    return true;
  }
  const { ongoing } = terms;
  // Poisoned deals damage of its own under these rules, so the stat block's takes its place.
  if (
    base.type !== 'apply' ||
    base.condition !== 'poisoned' ||
    ongoing?.type !== 'poison' ||
    ongoing.when !== 'turn-start'
  )
    return false;
  base.terms = { ...base.terms, amount: ongoing.amount };
  delete one.effect.ongoing;
  return Object.keys(one.effect).length === 1;
}
