// Bundles the bot into dist/. Hundreds of small modules would double its start-up and add a third to its memory.
import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import { writeSrdMonsters } from '../src/importers/srd.ts';

rmSync('dist', { recursive: true, force: true });
await build({
  entryPoints: {
    turniquet: 'src/cli/main.ts',
    'run-sql': 'src/store/run-sql.js',
    decoder: 'src/files/decoder.js',
    scaler: 'src/files/scaler.js',
    // A benchmark that runs in the bot's own process, where tsx's wrappers would be timed too.
    ...(process.argv[2] && { bench: process.argv[2] }),
  },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // These load native code, workers or files of their own, or are loaded by one that does.
  external: [
    'better-sqlite3',
    '@discordjs/*',
    'discord-api-types',
    'undici',
    'ws',
    'lz4-napi',
    'pino',
    'dotenv',
    'papaparse',
    '@exodus/bytes',
    'jschardet',
    'fflate',
    'read-excel-file',
    'html-to-text',
    '@napi-rs/canvas',
    'dejavu-fonts-ttf',
  ],
  logLevel: 'warning',
});
writeSrdMonsters('dist');
