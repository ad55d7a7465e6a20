// The heading of an exported file, and the way from each older version to the present one.
import * as z from 'zod';
import { refuse } from '../text/refusal.ts';

const VERSION = 2;
const FORMATS = { fight: 'turniquet-fight', character: 'turniquet-character' };
const IMPORTERS = { fight: '/combat import', character: '/character import' };
export type Kind = keyof typeof FORMATS;

/** By version, what turns a file into one of the next. The file has not been validated yet. */
const UPGRADES: Record<number, (file: object) => object> = {
  // Version 2 only adds optional fields.
  1: (file) => ({ ...file, version: 2 }),
};

export const headingFor = (kind: Kind): object => ({ format: FORMATS[kind], version: VERSION });

function requireKind(kind: Kind, format: unknown): void {
  if (format === FORMATS[kind]) return;
  const other = Object.entries(FORMATS).find(([, name]) => name === format)?.[0] as Kind | undefined;
  refuse(
    other
      ? `That file holds a ${other}. Use \`${IMPORTERS[other]}\`.`
      : `That is not a file from \`${IMPORTERS[kind].replace('import', 'export')}\`. For monsters, use \`/bestiary import\`.`,
  );
}

const HEADING = z.object({ format: z.string(), version: z.int().catch(0) });

/** The file as the present version would hold it. */
export function upgraded(kind: Kind, file: unknown): unknown {
  const { format, version = 0 } = HEADING.safeParse(file).data ?? {};
  requireKind(kind, format);
  if (version === VERSION) return file;
  if (version > VERSION)
    refuse(
      `That file is of format version ${version}, from a newer Turniquet, and I read up to version ${VERSION}. Whoever hosts this bot can update it. Nothing was imported.`,
    );
  const upgrade =
    UPGRADES[version] ?? refuse(`The field version is wrong (expected 1 to ${VERSION}). Nothing was imported.`);
  return upgraded(kind, upgrade(file as object));
}
