import type { Defence } from '../model/terms.ts';

/** What stands before a defence that is told to the table, and not applied. */
export const DEFENCE_LABELS: Record<Defence['level'], string> = {
  resist: 'Resists',
  vulnerable: 'Vulnerable to',
  immune: 'Immune to',
};
