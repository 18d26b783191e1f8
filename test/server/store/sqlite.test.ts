import { onTestFinished } from 'vitest';
import { openSqliteStore } from '../../../server/store/sqlite/sqlite-store.js';
import { scratchFolder } from '../../support/server.js';
import { testStore } from './store-suite.js';

testStore(() => {
  const folder = scratchFolder();
  return async () => {
    const store = await openSqliteStore(folder);
    onTestFinished(() => store.close());
    return store;
  };
});
