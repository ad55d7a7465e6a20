import type { Sheet } from '../../model/sheet.ts';

export const classActions = (_sheet: Sheet): NonNullable<Sheet['actions']> => [];
