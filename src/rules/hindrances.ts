// Conditions that hold a body back or lay it open.
import type { Condition } from '../engine/vocabulary.ts';

export const HINDRANCES: Condition[] = [
  { id: 'defenseless', name: 'Defenseless', emoji: '🎯', aliases: ['defenceless'], exposed: [{ effect: 'advantage' }] },
  { id: 'helpless', name: 'Helpless', emoji: '🆘', exposed: [{ effect: 'critical', range: 'near' }] },
  {
    id: 'immobilized',
    name: 'Immobilized',
    emoji: '⚓',
    aliases: ['immobilised', 'immobile'],
    speed: { factor: 0 },
    modifiers: [
      {
        on: [
          ['save', 'reflex'],
          ['check', 'dex'],
        ],
        effect: 'disadvantage',
      },
    ],
    notes: 'A flying creature falls.',
  },
  {
    id: 'incapacitated',
    name: 'Incapacitated',
    emoji: '🚫',
    forbids: ['action', 'bonus-action', 'reaction'],
    breaksConcentration: true,
  },
  {
    id: 'prone',
    name: 'Prone',
    emoji: '🛌',
    modifiers: [{ on: [['attack']], effect: 'disadvantage' }],
    exposed: [
      { effect: 'advantage', range: 'near' },
      { effect: 'disadvantage', range: 'far' },
    ],
    reminder: 'standing up takes half the movement',
  },
];
