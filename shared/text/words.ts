export { byteSize, counted, listed, minutesAndSeconds } from '../words/format.js';
