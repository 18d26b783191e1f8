export const DEFAULT_PORT = 3000;
export const DEFAULT_DATA_FOLDER = 'duelhall-data';
export const DATABASE_FILE = 'duelhall.sqlite';
export const LOCK_FILE = 'server.lock';
export const WRITE_LOCK_FILE = 'write.lock';
export const BACKUP_FORMAT = 'duelhall-backup';
