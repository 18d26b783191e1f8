export const DEFAULT_PORT = 3000;
export const DEFAULT_DATA_FOLDER = 'duelhall-data';
