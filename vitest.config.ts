import { defineConfig } from 'vitest/config';

// The limits are generous because some tests start the bot as a process. No test measures time.
export default defineConfig({ test: { include: ['test/**/*.test.ts'], testTimeout: 60_000, hookTimeout: 60_000 } });
