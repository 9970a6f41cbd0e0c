import pg from 'pg';
import { noteConnectionFailure } from './database-down.ts';

/** pg's client, whose failures to connect and lost connections `isDatabaseDown` knows. */
export class DatabaseClient extends pg.Client {
  constructor(config?: pg.ClientConfig) {
    super(config);
    this.on('error', noteConnectionFailure);
  }

  override connect(): Promise<pg.Client>;
  override connect(callback: (error: Error) => void): void;
  override connect(callback?: (error: Error) => void): Promise<pg.Client> | undefined {
    const connecting = super.connect();
    connecting.catch(noteConnectionFailure);
    if (!callback) return connecting;
    connecting.then(() => (callback as () => void)(), callback);
  }
}
