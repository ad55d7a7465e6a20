// Stores a database and exports as this version writes them. Usage: npm run fixture -- VERSION
import { mkdirSync } from 'node:fs';
import { writeFixture } from '../test/formats/fixture.ts';

const [version] = process.argv.slice(2);
if (!version) throw new Error('Give the format version: npm run fixture -- 2');
const folder = `test/formats/${version}`;
// It fails if the folder exists: a released version's files must stay as they are.
mkdirSync(folder);
writeFixture(folder);
