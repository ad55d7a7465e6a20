// A program of its own, for statements that read a whole database. It is JavaScript so that it runs with no build.
import Sqlite from 'better-sqlite3';

const [path, sql, ...values] = process.argv.slice(2);
try {
  const client = new Sqlite(path, { fileMustExist: true });
  // Only so does `vacuum into` sync its copy.
  client.pragma('synchronous = FULL');
  const statement = client.prepare(sql);
  const value = statement.reader ? statement.pluck().get(values) : statement.run(values).changes;
  // The log could not be emptied while this was reading, and catching up would hold up the bot.
  client.pragma('wal_checkpoint(PASSIVE)');
  client.close();
  console.log(JSON.stringify({ value }));
} catch ({ code, message }) {
  console.log(JSON.stringify({ error: { code, message } }));
}
