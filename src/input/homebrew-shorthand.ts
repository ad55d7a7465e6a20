// Puts the clauses of an effect in shorthand together. What follows an attack is its hit, and what follows a save its failure.
import { findEffect } from '../engine/actions/effect-tree.ts';
import type { Effect, EffectOf } from '../model/action.ts';
import { LIMITS } from '../model/limits.ts';
import { clip, quoted } from '../text/markdown.ts';
import { refuse } from '../text/refusal.ts';
import { capitalised, plural } from '../text/words.ts';
import type { Clause, Lasts } from './homebrew-clauses.ts';

type Of<Is extends Clause['is']> = Clause & { is: Is };
type Ending = EffectOf<'apply' | 'lasting'>;

const canEnd = (effect: Effect): effect is Ending => effect.type === 'apply' || effect.type === 'lasting';
const isForTarget = ({ type, self }: Effect): boolean => type !== 'note' && !self;
const OTHER_OUTCOME = /\b(success|miss|otherwise)/i;
const NAMES_A_ROLL = /\b(saves?|saving|dc ?\d*|attack)\b/i;

/** Removes them from the list. */
function takeFrom(list: Effect[], test: (effect: Effect) => boolean): Effect[] {
  const taken = list.filter(test);
  list.splice(0, list.length, ...list.filter((one) => !test(one)));
  return taken;
}

export class Shorthand {
  readonly effects: Effect[] = [];
  attack?: Of<'attack'>;
  /** It follows a hit of some other attack. */
  afterHit = false;
  readonly #name: string;
  /** Where the next result goes. */
  #list: Effect[] = this.effects;
  /** The list that holds the latest save. */
  #aroundSave: Effect[] = this.effects;
  #save?: EffectOf<'save'>;
  #lasting?: EffectOf<'lasting'>;
  #withoutDuration: Ending[] = [];
  /** One that was given ahead of what it is for. */
  #duration?: { duration: Lasts; isUsed?: true };
  #unreadRoll?: string;

  constructor(name: string, sentences: Clause[][]) {
    this.#name = name;
    const hasResults = sentences.flat().some(({ is }) => is === 'results');
    for (const clauses of sentences) {
      // A sentence of which nothing is understood may be about anything, so it is told whatever the dice say.
      const standsAlone = this.#list.length > 0 && clauses.every(({ is }) => is === 'unread' || is === 'terms');
      for (const clause of clauses)
        if (clause.is === 'unread')
          this.#note(standsAlone || OTHER_OUTCOME.test(clause.text) ? this.effects : this.#list, clause.text);
        // Beside damage, "+5 to hit" is the attack roll, and no bonus to others.
        else if (clause.is === 'modifiers' && clause.toHit !== undefined && hasResults) this.#addToHit(clause.toHit);
        else this.#add(clause);
    }
    this.#closeSave();
    if (this.#duration && !this.#duration.isUsed) this.#unusedDuration(this.#duration.duration);
    const harms = this.effects.some(({ type }) => type === 'damage' || type === 'apply');
    if (this.#unreadRoll && harms && !this.#save && !this.attack)
      refuse(
        `I can't read ${quoted(this.#unreadRoll)}, and the rest may depend on it. Write a roll as \`DC 15 Dexterity save\` or \`ranged spell attack\`, with a comma after it.`,
      );
  }

  #add(clause: Clause): void {
    if (clause.is === 'attack') this.#addAttack(clause);
    else if (clause.is === 'save') clause.ends ? this.#addEndingSave(clause) : this.#addSave(clause);
    else if (clause.is === 'hit') this.afterHit ||= !this.attack;
    else if (clause.is === 'failure') this.#saveFor('on a failure');
    else if (clause.is === 'half') this.#saveFor('half').half = true;
    else if (clause.is === 'results') for (const effect of clause.effects) this.#addResult(effect);
    else if (clause.is === 'modifiers') this.#addModifiers(clause);
    else if (clause.is === 'duration') this.#setDuration(clause.duration);
  }

  #note(list: Effect[], text: string): void {
    if (NAMES_A_ROLL.test(text)) this.#unreadRoll ??= text;
    const sentence = capitalised(text.replace(/(?<![.!?])$/, '.'));
    const last = list.at(-1);
    if (last?.type === 'note' && last.text.length + sentence.length < LIMITS.note) last.text += ` ${sentence}`;
    else list.push({ type: 'note', text: clip(sentence, LIMITS.note) });
  }

  #addAttack(clause: Of<'attack'>): void {
    if (this.attack || this.#save)
      refuse('An effect has one attack at most, ahead of any save. For several of the same, write `3 rays`.');
    const hit = takeFrom(this.effects, isForTarget);
    this.effects.push({ type: 'attack', bonus: clause.bonus, hit } as Effect);
    this.attack = clause;
    this.afterHit = false;
    this.#list = hit;
  }

  #addToHit(bonus: number): void {
    const attack = findEffect(this.effects, 'attack');
    if (attack) attack.bonus = bonus;
    else this.#addAttack({ is: 'attack', bonus });
  }

  #addSave({ save, dc }: Of<'save'>): EffectOf<'save'> {
    if (!save) refuse('Say which save ends it, as in `Wisdom save ends`.');
    if (this.#save) refuse('An effect in shorthand has one save at most.');
    this.#save = { type: 'save', save, dc, fail: [] };
    this.#aroundSave = this.#list;
    this.#list.push(this.#save);
    this.#list = this.#save.fail;
    return this.#save;
  }

  #addEndingSave(clause: Of<'save'>): void {
    this.#closeSave();
    const first = this.#save;
    if (!this.#list.some(canEnd))
      refuse('Say what the save ends ahead of it, as in `frightened for 1 minute, Wisdom save ends`.');
    if (first) {
      if ((clause.save && clause.save.kind !== first.save.kind) || (clause.dc && first.dc && clause.dc !== first.dc))
        refuse('The save that ends it must be the same as the first, with the same DC.');
      Object.assign(first, { repeat: true, dc: first.dc ?? clause.dc });
      return;
    }
    const ended = takeFrom(this.#list, canEnd);
    Object.assign(this.#addSave(clause), { repeat: true, noFirstSave: true });
    this.#list.push(...ended);
  }

  /** In "8d6 fire, Dexterity save for half" the save comes after what it is against. */
  #closeSave(): void {
    const save = this.#save;
    if (!save || save.fail.some(({ type }) => type !== 'note')) return;
    if (save.fail.length && !save.half) return;
    const before = takeFrom(this.#aroundSave, (one) => one !== save && isForTarget(one));
    if (!before.length || this.attack)
      refuse('Say what a failed save does, after the save: `Dexterity save, 8d6 fire`.');
    this.#list.unshift(...before);
  }

  #saveFor(words: string): EffectOf<'save'> {
    return this.#save ?? refuse(`\`${words}\` needs a save ahead of it, such as \`DC 15 Dexterity save\`.`);
  }

  #addResult(effect: Effect): void {
    if (effect.type === 'heal' && !effect.self && (this.#save || this.attack))
      refuse('Beside an attack or a save, say who is healed: `you regain 2d4 hp`.');
    // The actor's own healing does not hang on each target's save.
    (effect.self && this.#save ? this.effects : this.#list).push(effect);
    if (!canEnd(effect) || (effect.type === 'apply' && effect.condition === 'prone')) return;
    this.#withoutDuration.push(effect);
    if (!this.#duration) return;
    effect.terms = { duration: this.#duration.duration };
    this.#duration.isUsed = true;
  }

  #addModifiers({ modifiers, ongoing, self }: Of<'modifiers'>): void {
    const lasting = this.#lasting;
    if (
      lasting &&
      (!this.#withoutDuration.includes(lasting) || (self && !lasting.self) || (ongoing && lasting.effect.ongoing))
    )
      refuse('Give all the bonuses and penalties together, for one creature, with one duration after them.');
    this.#lasting ??= { type: 'lasting', self: self || undefined, effect: { name: this.#name, modifiers: [] } };
    this.#lasting.effect.modifiers?.push(...modifiers);
    this.#lasting.effect.ongoing ??= ongoing;
    if (!lasting) this.#addResult(this.#lasting);
  }

  #setDuration(duration: Lasts): void {
    if (!this.#withoutDuration.length) this.#duration = { duration };
    for (const effect of this.#withoutDuration.splice(0)) effect.terms = { duration };
  }

  #unusedDuration(duration: Lasts): void {
    const rounds = typeof duration === 'object' && 'rounds' in duration && duration.rounds;
    this.#note(this.effects, rounds ? `It lasts ${plural(rounds, 'round')}` : 'It lasts until the next turn');
  }
}
