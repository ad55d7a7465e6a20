// The spells and the feature that change a creature's form.
import type { Effect } from '../../model/action.ts';
import type { Edition } from '../../model/classes.ts';
import type { Kind, Transform } from '../../model/companion-terms.ts';
import { note, only, save } from '../spells/builders.ts';
import { type Details, ITS_DURATION } from '../spells/spell.ts';

const ROUNDS_AN_HOUR = 600;
const BEAST: Kind = { types: ['beast'] };

const transform = (edition: Edition, kind: Kind, terms: Partial<Transform>): Transform => ({
  type: 'transform',
  kinds: [kind],
  hp: edition === '2014' ? 'replace' : 'temporary',
  terms: { duration: ITS_DURATION },
  ...terms,
});

export function polymorph(edition: Edition): Details {
  if (edition === '2014')
    return {
      effects: [only({ notType: ['shapechanger'] }, save('wis', transform(edition, BEAST, { withinLevel: true })))],
    };
  const terms: Transform['terms'] = { duration: ITS_DURATION, endsOn: ['no-temporary-hp'] };
  return { effects: [save('wis', transform(edition, BEAST, { withinLevel: true, keeps: ['type'], terms }))] };
}

export const truePolymorph = (edition: Edition): Details => ({
  effects: [
    save('wis', transform(edition, {}, { withinLevel: true })),
    note('Making the form last, if concentration holds for the whole hour.'),
  ],
});

export function animalShapes(edition: Edition): Details {
  const terms: Partial<Transform> =
    edition === '2014' ? { keeps: ['mind'] } : { keeps: ['mind', 'type'], revert: 'bonus-action' };
  return {
    effects: [
      transform(edition, { ...BEAST, maxCr: 4, maxSize: 'large' }, terms),
      note('A different form for each, and new forms on later turns.'),
    ],
  };
}

export function shapechange(edition: Edition): Details {
  const keeps: Transform['keeps'] = ['mind', 'features', 'spells', ...(edition === '2024' ? ['type' as const] : [])];
  return {
    effects: [
      transform(edition, { notTypes: ['construct', 'undead'] }, { withinLevel: true, keeps }),
      note("New forms on later turns. The form's legendary actions are not the caster's to use."),
    ],
  };
}

function beastsAt(level: number, is2024: boolean): Kind {
  if (level >= 8) return { ...BEAST, maxCr: 1 };
  if (level >= 4) return { ...BEAST, maxCr: 0.5, cannot: ['fly'] };
  return { ...BEAST, maxCr: 0.25, cannot: is2024 ? ['fly'] : ['fly', 'swim'] };
}

export function wildShape(level: number, is2024: boolean): Effect[] {
  const duration = { rounds: ROUNDS_AN_HOUR * Math.max(1, Math.floor(level / 2)) };
  const keeps: Transform['keeps'] = ['mind', 'features', ...(level >= 18 ? ['spells' as const] : [])];
  const shape = { type: 'transform' as const, kinds: [beastsAt(level, is2024)], revert: 'bonus-action' as const };
  if (!is2024) return [{ ...shape, keeps, hp: 'replace', until: 'unconscious', terms: { duration } }];
  return [
    { type: 'temporary-hp', dice: String(level) },
    { ...shape, keeps: [...keeps, 'type'], terms: { duration, endsOn: ['incapacitated'] } },
  ];
}
