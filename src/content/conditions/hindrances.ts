// Conditions that hold a body back or lay it open.

import type { Condition } from '../../model/condition.ts';
import type { Modifier } from '../../model/terms.ts';
import { DAMAGE_TYPES } from '../../model/terms.ts';

const FAILS_STRENGTH_AND_REFLEX: Modifier = {
  on: [
    ['save', 'str'],
    ['save', 'reflex'],
  ],
  effect: 'fail',
};

export const HINDRANCES: Condition[] = [
  { id: 'defenseless', name: 'Defenseless', emoji: '🎯', aliases: ['defenceless'], exposed: [{ effect: 'advantage' }] },
  {
    id: 'encumbered',
    name: 'Encumbered',
    emoji: '🎒',
    strength: -1,
    persistent: true,
    speed: { feet: -10 },
    cancels: ['heavily-encumbered'],
  },
  {
    id: 'heavily-encumbered',
    name: 'Heavily Encumbered',
    emoji: '🧳',
    strength: -2,
    persistent: true,
    speed: { feet: -20 },
    cancels: ['encumbered'],
  },
  {
    id: 'grappled',
    name: 'Grappled',
    emoji: '🤼',
    aliases: ['grapple', 'grabbed'],
    strength: -1,
    implies: ['restrained'],
    grip: true,
    warning: 'The grappler can drag it, at double the movement unless it is Tiny or two sizes smaller.',
  },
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
    warning: 'If it is flying, it falls.',
  },
  {
    id: 'incapacitated',
    name: 'Incapacitated',
    emoji: '🚫',
    forbids: ['action', 'bonus-action', 'reaction'],
    breaksConcentration: true,
  },
  {
    id: 'paralyzed',
    name: 'Paralyzed',
    emoji: '🧍',
    aliases: ['paralysed', 'paralysis'],
    implies: ['incapacitated', 'immobilized', 'defenseless', 'helpless'],
    modifiers: [FAILS_STRENGTH_AND_REFLEX],
    remedies: { 'lesser-restoration': 'one' },
    reminder: "can't speak",
  },
  {
    id: 'petrified',
    name: 'Petrified',
    emoji: '🗿',
    aliases: ['petrify'],
    persistent: true,
    implies: ['incapacitated', 'immobilized', 'defenseless'],
    blocks: ['poisoned'],
    modifiers: [FAILS_STRENGTH_AND_REFLEX],
    senseless: ['sight', 'hearing'],
    resist: DAMAGE_TYPES.filter((type) => type !== 'poison'),
    immune: ['poison'],
    reminder: "can't speak, and is unaware of its surroundings",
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
  {
    id: 'restrained',
    name: 'Restrained',
    emoji: '⛓️',
    aliases: ['restrain'],
    strength: -2,
    implies: ['immobilized'],
    modifiers: [{ on: [['attack'], ['save', 'reflex']], effect: 'disadvantage' }],
    exposed: [{ effect: 'advantage' }],
    forbids: ['somatic-spell'],
  },
  { id: 'slowed', name: 'Slowed', emoji: '🐌', aliases: ['slow'], strength: -1, ac: -2, speed: { factor: 0.5 } },
  {
    id: 'unconscious',
    name: 'Unconscious',
    emoji: '💤',
    aliases: ['asleep', 'sleep'],
    implies: ['incapacitated', 'immobilized', 'defenseless', 'helpless'],
    gives: ['prone'],
    modifiers: [FAILS_STRENGTH_AND_REFLEX],
    senseless: ['sight', 'hearing'],
    warning: 'It drops what it holds.',
    reminder: "can't speak, and is unaware of its surroundings",
  },
];
