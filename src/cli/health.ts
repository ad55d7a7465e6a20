import { once } from 'node:events';
import { createServer } from 'node:http';
import { SetupError } from '../settings.ts';

/** Answers any GET with 200 or 503, and reveals nothing else. */
export async function serveHealth(host: string, port: number, isHealthy: () => boolean): Promise<void> {
  const server = createServer((_, response) => {
    const healthy = isHealthy();
    response.writeHead(healthy ? 200 : 503, { 'content-type': 'text/plain' }).end(healthy ? 'ok\n' : 'unavailable\n');
  });
  await once(server.listen(port, host).unref(), 'listening').catch((error: Error) => {
    throw new SetupError(`The health endpoint cannot listen: ${error.message}. Check HEALTH_PORT and HEALTH_HOST.`);
  });
}
