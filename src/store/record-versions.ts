// The way from each older version of a history record to the present one. Old rows are upgraded as they are read.
import { refuse } from '../text/refusal.ts';

export const RECORD_VERSION = 2;

type Fields = Record<string, unknown>;

interface Version1 {
  events: (Fields & { who?: Fields; other?: Fields; up?: Fields[]; fallen?: Fields[] })[];
  image?: { state: string };
}

const refFrom1 = ({ veil, ...ref }: Fields): Fields => (veil ? { ...ref, secrecy: veil } : ref);

const eventFrom1 = ({ who, other, up, fallen, deed, ...event }: Version1['events'][number]): Fields => ({
  ...event,
  ...(who && { who: refFrom1(who) }),
  ...(other && { other: refFrom1(other) }),
  ...(up && { up: up.map(refFrom1) }),
  ...(fallen && { fallen: fallen.map(refFrom1) }),
  ...(event.type === 'house-rule' && { change: deed }),
  // It served only to add a late target, which now needs the move.
  ...(event.type === 'cast' && { sheet: undefined }),
});

/** Its `replay` is dropped: that holds typed text and not a move, so no late reaction can reach back into it. */
const from1 = ({ events, image }: Version1): object => ({
  events: events.map(eventFrom1),
  // Users' text cannot match, since its quotation marks are escaped.
  image: image && { ...image, state: image.state.replaceAll('"oneDeed":', '"oneActivityPerTurn":') },
});

/** By version, what turns a record into one of the next. */
const UPGRADES: Record<number, (record: never) => object> = { 1: from1 };

/** `read` is called only for a version that is known, since a newer one may be packed in another way. */
export function currentRecord(version: number, read: () => object): object {
  if (version > RECORD_VERSION)
    refuse(
      `Part of this channel's history is of format version ${version}, from a newer Turniquet, and I read up to version ${RECORD_VERSION}. Whoever hosts this bot can update it.`,
    );
  const upgrade = UPGRADES[version];
  return upgrade ? currentRecord(version + 1, () => upgrade(read() as never)) : read();
}
