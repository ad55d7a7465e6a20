import { command } from '../../src/app/command.ts';
import { required, text } from '../../src/app/options.ts';
import { targetFields, unlessDeadOrMarker } from '../../src/input/targets.ts';
import { giveHealing } from '../actions/heal.ts';
import { dealDamage } from '../results/damage.ts';

const KINDS = [
  { label: 'Damage', value: 'damage' },
  { label: 'Critical hit', value: 'critical' },
  { label: 'Healing', value: 'healing' },
  { label: 'Temporary HP', value: 'temporary' },
];

export const health = command({
  name: 'health',
  description: "The card's Damage button: one form for /damage and /heal",
  internal: true,
  who: 'dm',
  needs: 'party',
  options: { amount: required(text('How much')), target: text('Who'), kind: text('Damage or healing') },
  form: (context) => ({
    title: 'Damage or heal',
    fields: [
      { name: 'amount', label: 'Amount', hint: '7 fire, or 2d6+3 slashing', required: true },
      ...targetFields(context, unlessDeadOrMarker),
      { name: 'kind', label: 'Kind (damage, unless you pick)', choices: KINDS },
    ],
  }),
  change(context, { kind, ...input }) {
    const heals = kind === 'healing' || kind === 'temporary';
    const outcome = heals
      ? giveHealing(context, { ...input, temporary: kind === 'temporary' })
      : dealDamage(context, { ...input, critical: kind === 'critical' });
    return { ...outcome, recordAs: heals ? 'heal' : 'damage' };
  },
});
