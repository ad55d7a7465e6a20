import { command } from '../../src/app/command.ts';
import { required, text } from '../../src/app/options.ts';
import { dealDamage } from '../damage.ts';
import { giveHealing } from '../heal.ts';
import { targetFields, unlessDeadOrMarker } from '../input/targets.ts';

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
  form: (call) => ({
    title: 'Damage or heal',
    fields: [
      { name: 'amount', label: 'Amount', hint: '7 fire, or 2d6+3 slashing', required: true },
      ...targetFields(call, unlessDeadOrMarker),
      { name: 'kind', label: 'Kind (damage, unless you pick)', choices: KINDS },
    ],
  }),
  change(call, { kind, ...input }) {
    const heals = kind === 'healing' || kind === 'temporary';
    call.recordedAs = heals ? 'heal' : 'damage';
    if (heals) giveHealing(call, { ...input, temporary: kind === 'temporary' });
    else dealDamage(call, { ...input, critical: kind === 'critical' });
  },
});
