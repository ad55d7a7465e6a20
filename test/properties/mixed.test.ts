import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MixedFight } from './mixed-fight.ts';

const RUNS = Math.ceil(Number(process.env.RUNS ?? 40) / 20);
const STEPS = 150;

test.each(Array.from({ length: RUNS }, (_, run) => `${process.env.SEED ?? 1} ${run}`))(
  'a fight with some of everything breaks no rule: %s',
  (seed) => {
    const folder = mkdtempSync(join(tmpdir(), 'turniquet-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const fight = new MixedFight(seed, folder).play(STEPS);
    expect(fight.faults).toEqual([]);
    expect([...fight.met]).toEqual(expect.arrayContaining(['attacked', 'cast', 'summoned', 'turn-opened']));
  },
);
