import { command } from '../../src/app/command.ts';
import { file, required } from '../../src/app/options.ts';
import type { Extent } from '../../src/engine/grid/squares.ts';
import { type Dimensions, dimensionsOf, scaledArt } from '../../src/files/art.ts';
import { readText } from '../../src/files/contents.ts';
import { readJson } from '../../src/files/text-file.ts';
import { type ImportedMap, isUniversalVtt, readUniversalVtt } from '../../src/importers/maps/universal-vtt.ts';
import { MAP_SIZE } from '../../src/input/map-size.ts';
import type { Plan } from '../../src/model/plan.ts';
import type { Sliced } from '../../src/slices.ts';
import { refuse } from '../../src/text/refusal.ts';
import { listed, plural } from '../../src/text/words.ts';

const NOT_A_MAP =
  'That is not a map that I know. Give a Universal VTT file (.dd2vtt or .uvtt), or a PNG, JPEG or WebP picture with its `size`.';
/** Past this, squares look oblong. */
const STRETCH = 1.05;

function* readFile(bytes: Uint8Array, size?: Extent): Sliced<ImportedMap> {
  const text = yield* readText(bytes, NOT_A_MAP);
  const json = /^\s*\{/.test(text) && (yield* readJson(text));
  if (!isUniversalVtt(json)) refuse(NOT_A_MAP);
  const map = yield* readUniversalVtt(json);
  const { columns, rows } = map.plan;
  if (size && (size.columns !== columns || size.rows !== rows))
    refuse(
      `That file says that it is ${columns}x${rows} squares, and its walls are drawn to that. Leave out \`size\`.`,
    );
  return map;
}

function fromPicture(picture: Uint8Array, { width, height }: Dimensions, size?: Extent): ImportedMap {
  if (!size)
    refuse(
      `How many squares is that picture? Give \`size\`, across and then down: at 20 across it would be \`20x${Math.max(1, Math.round((20 * height) / width))}\`.`,
    );
  return { plan: { ...size, walls: [], doors: [], terrain: [], lights: [] }, openDoors: [], picture };
}

function stretchWords({ columns, rows }: Plan, { width, height }: Dimensions): string | false {
  const stretch = width / columns / (height / rows);
  return (
    Math.max(stretch, 1 / stretch) > STRETCH &&
    `The picture is ${width}×${height} pixels, so it was stretched to fit. If its grid does not line up, import it again with another \`size\`.`
  );
}

function summaryOf({ columns, rows, walls, doors, lights }: Plan): string {
  const parts = [plural(walls.length, 'wall segment'), plural(doors.length, 'door'), plural(lights.length, 'light')];
  const found = parts.filter((words) => !words.startsWith('0'));
  return `🗺️ Imported a map of ${columns}×${rows} squares, with ${found.length ? listed(found) : 'no walls'}.`;
}

export const mapImport = command({
  name: 'map import',
  description: 'Fight on a Universal VTT file (.dd2vtt, .uvtt) with its walls and doors, or on a picture (DM)',
  who: 'dm',
  needs: 'fight',
  options: {
    file: required(file('A .dd2vtt or .uvtt file, or a PNG, JPEG or WebP picture')),
    size: { ...MAP_SIZE, description: 'Of a picture: its squares across and down, such as 20x15' },
  },
  *inSlices({ caller }, { size }) {
    const bytes = caller.upload?.bytes ?? new Uint8Array();
    const dimensions = dimensionsOf(bytes);
    const { plan, openDoors, picture } = dimensions
      ? fromPicture(bytes, dimensions, size)
      : yield* readFile(bytes, size);
    const art = picture && (yield* scaledArt(picture, plan.columns, plan.rows));
    const lines = [
      summaryOf(plan),
      dimensions && stretchWords(plan, dimensions),
      'Players see only what the party has seen, so `/map place` it. `/map show` has your own view.',
    ];
    return ({ services: { store } }) => {
      const id = store.maps.saveWithArt(caller.guildId, plan, art);
      return {
        move: { type: 'set-map', plan: id, dark: true, openDoors: openDoors.length ? openDoors : undefined },
        reply: () => ({ content: lines.filter(Boolean).join('\n') }),
      };
    };
  },
});
